#!/usr/bin/env python3
"""Build Moo's word lists from SCOWL, WordNet and the lists in edits/."""

import argparse
import re
import sys
import unicodedata
from pathlib import Path

HERE = Path(__file__).resolve().parent
SCOWL = Path("/usr/share/dict/scowl")
WORDNET = Path("/usr/share/wordnet")

LENGTHS = range(3, 8)
WORD = re.compile(f"[a-z]{{{LENGTHS[0]},{LENGTHS[-1]}}}")
GUESS_LEVEL = 80  # The next level, 95, is mostly words that no player would believe.
SECRET_LEVEL = 20  # A quarter of the next level, 35, is too rare to be fair.


def scowl(dialect: str, max_level: int) -> set[str]:
    """Return SCOWL's playable words for a dialect glob, with accents folded."""
    words: set[str] = set()
    for path in SCOWL.glob(f"{dialect}-words.*"):
        if int(path.suffix[1:]) <= max_level:
            text = unicodedata.normalize("NFD", path.read_text(encoding="utf-8"))
            folded = "".join(c for c in text if not unicodedata.combining(c))
            words.update(filter(WORD.fullmatch, folded.split()))
    return words


def lemmas() -> set[str]:
    """Return WordNet's nouns, verbs and adjectives in their dictionary form."""
    return {
        line.partition(" ")[0]
        for part in ("noun", "verb", "adj")
        for line in (WORDNET / f"index.{part}").read_text(encoding="utf-8").splitlines()
    }


def edits(name: str) -> set[str]:
    """Read an edit list: words between white space, with `#` comments."""
    text = (HERE / "edits" / f"{name}.txt").read_text(encoding="utf-8")
    words = set(re.sub("#.*", "", text).split())
    refuse(
        {word for word in words if not WORD.fullmatch(word)},
        f"edits/{name}.txt: not {LENGTHS[0]} to {LENGTHS[-1]} letters a-z",
    )
    return words


def refuse(words: set[str], problem: str) -> None:
    """Stop and name the words at fault, if there are any."""
    if words:
        sys.exit(f"{problem}: {' '.join(sorted(words))}")


def build() -> dict[str, bytes]:
    """Return the contents of each list by its path under this folder."""
    extra, blocked = edits("guesses-added"), edits("guesses-blocked")
    added, rejected = edits("secrets-added"), edits("secrets-rejected")
    refuse(extra & blocked, "guesses both added and blocked")
    refuse(added & rejected, "secrets both added and rejected")

    guesses = (scowl("*", GUESS_LEVEL) | extra) - blocked
    # SCOWL's "english" files hold the words that every dialect spells alike.
    common = scowl("english", SECRET_LEVEL) & lemmas()
    secrets = (common - blocked - rejected) | added
    refuse(secrets - guesses, "secrets that cannot be guessed")

    return {
        f"{kind}/{length}.txt": "".join(
            f"{word}\n" for word in sorted(words) if len(word) == length
        ).encode("ascii")
        for kind, words in (("guesses", guesses), ("secrets", secrets))
        for length in LENGTHS
    }


def main() -> None:
    """Write the lists, or with --check compare them with those on disk."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--check", action="store_true", help="write nothing; fail if a list differs"
    )
    args = parser.parse_args()

    for needed in (SCOWL / f"english-words.{GUESS_LEVEL}", WORDNET / "index.noun"):
        if not needed.is_file():
            sys.exit(f"{needed} is missing; run: apt-get install scowl wordnet-base")

    stale: set[str] = set()
    for name, content in build().items():
        path = HERE / name
        if path.is_file() and path.read_bytes() == content:
            continue
        if args.check:
            stale.add(name)
        else:
            path.parent.mkdir(exist_ok=True)
            path.write_bytes(content)
            print(f"wrote {name}: {len(content.split())} words")
    refuse(stale, "out of date (run build.py without --check)")


if __name__ == "__main__":
    main()
