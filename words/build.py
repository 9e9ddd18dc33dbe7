#!/usr/bin/env python3
"""Build Moo's word lists and meanings from SCOWL, WordNet and the lists in edits/."""

import re
import sys
import unicodedata
from pathlib import Path

from lists import HERE, LENGTHS, by_length, read_edits, refuse, write_or_check

SCOWL = Path("/usr/share/dict/scowl")
WORDNET = Path("/usr/share/wordnet")

WORD = re.compile(f"[a-z]{{{LENGTHS[0]},{LENGTHS[-1]}}}")
GUESS_LEVEL = 80  # The next level, 95, is mostly words that no player would believe.
SECRET_LEVEL = 20  # A quarter of the next level, 35, is too rare to be fair.

# WordNet's parts of speech, by the digit in a sense key. 5 is a satellite adjective.
PARTS = {"1": "noun", "2": "verb", "3": "adj", "4": "adv", "5": "adj"}
MEANING_LENGTH = 80
# Nothing here is Discord markup, so a meaning needs no escaping.
MEANING = re.compile(r"[A-Za-z0-9][A-Za-z0-9 ,;:'()/-]*[A-Za-z0-9)]")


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
    """Read an edit list, and check that its words can be played."""
    words = read_edits(HERE / "edits" / f"{name}.txt")
    refuse(
        {word for word in words if not WORD.fullmatch(word)},
        f"edits/{name}.txt: not {LENGTHS[0]} to {LENGTHS[-1]} letters a-z",
    )
    return words


def wordnet(name: str) -> list[str]:
    """Return the lines of a WordNet file, without its indented licence header."""
    lines = (WORDNET / name).read_text(encoding="utf-8").splitlines()
    return [line for line in lines if not line.startswith(" ")]


def first_clause(gloss: str) -> str:
    """Cut a gloss down to its first clause, without asides or examples."""
    text = re.sub(r"\([^()]*\)", "", gloss)
    text = re.split(r'[;:"]|\be\.g\.', text)[0]
    return " ".join(text.split()).replace(" ,", ",").strip(" ,.")


def glosses(words: set[str]) -> dict[str, str]:
    """Return the meaning of each word's most often tagged sense, names aside."""
    tags: dict[tuple[str, str, int], int] = {}
    for line in wordnet("cntlist.rev"):
        key, number, count = line.split()
        word, _, kind = key.partition("%")
        tags[word, PARTS[kind[0]], int(number)] = int(count)

    best: dict[str, tuple[int, str]] = {}
    for part in dict.fromkeys(PARTS.values()):
        synsets = {line[:8]: line for line in wordnet(f"data.{part}")}
        for line in wordnet(f"index.{part}"):
            word, _, senses, *rest = line.split()
            if word not in words:
                continue
            for sense, offset in enumerate(rest[-int(senses) :], start=1):
                head, _, gloss = synsets[offset].partition(" | ")
                if not re.search(f" {word}[ (]", head):
                    continue  # Spelled with a capital here: a name or an acronym.
                tagged = tags.get((word, part, sense), 0)
                if word not in best or tagged > best[word][0]:
                    prefix = "to " if part == "verb" else ""
                    clause = first_clause(gloss).removeprefix(prefix)
                    best[word] = tagged, prefix + clause
    return {word: meaning for word, (_, meaning) in best.items()}


def corrections() -> dict[str, str]:
    """Read edits/meanings.txt: a word and its meaning a line, with `#` comments."""
    text = (HERE / "edits" / "meanings.txt").read_text(encoding="utf-8")
    found: dict[str, str] = {}
    for line in re.sub("#.*", "", text).splitlines():
        if line.strip():
            word, *meaning = line.split()
            refuse(found.keys() & {word}, "edits/meanings.txt: listed twice")
            found[word] = " ".join(meaning)
    return found


def meanings(secrets: set[str]) -> bytes:
    """Return a `word<TAB>meaning` line for each secret."""
    corrected = corrections()
    refuse(corrected.keys() - secrets, "edits/meanings.txt: not secrets")
    found = glosses(secrets) | corrected
    advice = "write one in edits/meanings.txt"
    refuse(secrets - found.keys(), f"no meaning ({advice})")
    refuse(
        {word for word, text in found.items() if len(text) > MEANING_LENGTH},
        f"meaning over {MEANING_LENGTH} characters ({advice})",
    )
    refuse(
        {word for word, text in found.items() if not MEANING.fullmatch(text)},
        f"meaning is not plain text without a full stop ({advice})",
    )
    return "".join(f"{word}\t{found[word]}\n" for word in sorted(found)).encode("ascii")


def build() -> dict[str, bytes]:
    """Return the contents of each list by its path under this folder."""
    for needed in (SCOWL / f"english-words.{GUESS_LEVEL}", WORDNET / "index.noun"):
        if not needed.is_file():
            sys.exit(f"{needed} is missing; run: apt-get install scowl wordnet-base")

    extra, blocked = edits("guesses-added"), edits("guesses-blocked")
    added, rejected = edits("secrets-added"), edits("secrets-rejected")
    refuse(extra & blocked, "guesses both added and blocked")
    refuse(added & rejected, "secrets both added and rejected")

    guesses = (scowl("*", GUESS_LEVEL) | extra) - blocked
    # SCOWL's "english" files hold the words that every dialect spells alike.
    common = scowl("english", SECRET_LEVEL) & lemmas()
    secrets = (common - blocked - rejected) | added
    refuse(secrets - guesses, "secrets that cannot be guessed")

    return (
        by_length("guesses", guesses, str)
        | by_length("secrets", secrets, str)
        | {"meanings.txt": meanings(secrets)}
    )


if __name__ == "__main__":
    write_or_check(__doc__, build)
