#!/usr/bin/env python3
"""Build the Spanish word lists from Hunspell, wspanish, spaCy and es/edits/."""

import gzip
import json
import re
import sys
from importlib.metadata import distribution
from pathlib import Path

from hunspell import entries
from lists import HERE, by_length, read_edits, refuse, write_or_check

HEADWORDS = Path("/usr/share/dict/spanish")
RANKS = "spacy_lookups_data/data/es_lexeme_prob.json.gz"

WORD = re.compile("[a-zñáéíóúü]{2,12}")
FOLD = str.maketrans("áéíóúü", "aeiouu")
SECRET_RANK = -13.0  # This log probability is about two uses in a million words.


def letters(word: str) -> str:
    """Return the letters that a word is played with: ñ stays, other marks go."""
    return word.translate(FOLD)


def edits(name: str) -> set[str]:
    """Read an edit list, and check its spelling."""
    words = read_edits(HERE / "es" / "edits" / f"{name}.txt")
    refuse(
        {word for word in words if not WORD.fullmatch(word)},
        f"es/edits/{name}.txt: not 2 to 12 Spanish letters",
    )
    return words


def without(words: set[str], unwanted: set[str]) -> set[str]:
    """Remove the unwanted words however they are accented."""
    keys = set(map(letters, unwanted))
    return {word for word in words if letters(word) not in keys}


def log_probabilities() -> dict[str, float]:
    """Return how common each word is in spaCy's corpus."""
    path = Path(str(distribution("spacy-lookups-data").locate_file(RANKS)))
    return dict(json.loads(gzip.decompress(path.read_bytes())))


def build() -> dict[str, bytes]:
    """Return the contents of each list by its path under this folder."""
    if not HEADWORDS.is_file():
        sys.exit(f"{HEADWORDS} is missing; run: apt-get install wspanish")
    headwords = set(HEADWORDS.read_text(encoding="utf-8").split())
    dictionary = list(entries("es_ES"))
    rank = log_probabilities()

    slurs, offensive = edits("slurs"), edits("offensive")
    added, rejected = edits("secrets-added"), edits("secrets-rejected")
    refuse(added & rejected, "secrets both added and rejected")

    forms = {form for entry in dictionary for form in entry.forms}
    known = forms | headwords | offensive | edits("guesses-added")
    guesses = without(set(filter(WORD.fullmatch, known)), slurs)

    # A plural in use marks a noun or an adjective.
    common = {
        word
        for word, flags, forms in dictionary
        if word in headwords
        and rank.get(word, SECRET_RANK) > SECRET_RANK
        and flags & {"S", "G"}
        and any(form.endswith("s") and form in rank for form in forms - {word})
    }
    secrets = without(common & guesses, offensive) - rejected | added
    refuse(secrets - without(guesses, offensive), "secrets unknown or offensive")

    # Of spellings with the same letters, a secret's wins, then an edit's, and then the
    # commonest.
    preferred = edits("spellings")
    refuse(preferred - guesses, "es/edits/spellings.txt: not guesses")
    ordered = sorted(
        guesses,
        key=lambda w: (
            w not in added,
            w not in secrets,
            w not in preferred,
            -rank.get(w, -99),
            w,
        ),
    )
    return by_length("es/guesses", ordered, letters) | by_length(
        "es/secrets", (word for word in ordered if word in secrets), letters
    )


if __name__ == "__main__":
    write_or_check(__doc__, build)
