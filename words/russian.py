#!/usr/bin/env python3
"""Build the Russian word lists from Hunspell, Natasha's word counts and ru/edits/."""

import re
import tarfile
from collections import Counter
from importlib import import_module
from importlib.metadata import distribution

from hunspell import entries
from lists import HERE, by_length, read_edits, refuse, write_or_check

COUNTS = "natasha/data/emb/navec_news_v1_1B_250K_300d_100q.tar"

WORD = re.compile("[а-яё]{2,12}")
NOUN_FLAGS = set("FGHIJKN")
SECRET_COUNT = 4000  # This is about four uses in a million words, over all forms.


def letters(word: str) -> str:
    """Return the letters that a word is played with."""
    return word.replace("ё", "е")


def edits(name: str) -> set[str]:
    """Read an edit list, and check its spelling."""
    words = read_edits(HERE / "ru" / "edits" / f"{name}.txt")
    refuse(
        {word for word in words if not WORD.fullmatch(word)},
        f"ru/edits/{name}.txt: not 2 to 12 Russian letters",
    )
    return words


def without(words: set[str], unwanted: set[str]) -> set[str]:
    """Remove the unwanted words, with or without their dots."""
    keys = set(map(letters, unwanted))
    return {word for word in words if letters(word) not in keys}


def word_counts() -> Counter[str]:
    """Return how often each word occurs in Natasha's news corpus."""
    with tarfile.open(str(distribution("natasha").locate_file(COUNTS))) as archive:
        file = archive.extractfile("vocab.bin")
        vocab = import_module("navec.vocab").Vocab.from_file(file)
    return Counter(dict(zip(vocab.words, map(int, vocab.counts), strict=True)))


def uses(word: str, count: Counter[str]) -> int:
    """Estimate a spelling's uses. News seldom prints ё, and rare words have no count."""
    return 50 * (count[word] + 100) if "ё" in word else count[word]


def build() -> dict[str, bytes]:
    """Return the contents of each list by its path under this folder."""
    dictionary = list(entries("ru_RU"))
    count = word_counts()

    slurs, offensive = edits("slurs"), edits("offensive")
    added, rejected = edits("secrets-added"), edits("secrets-rejected")
    refuse(added & rejected, "secrets both added and rejected")

    # An added word that the dictionary has with a capital brings its forms along.
    extra = edits("guesses-added")
    known = offensive | extra
    for word, _, forms in dictionary:
        known.update(map(str.lower, forms) if word.lower() in extra else forms)
    guesses = without(set(filter(WORD.fullmatch, known)), slurs)

    common = {
        word
        for word, flags, forms in dictionary
        if flags & NOUN_FLAGS
        and sum(count[form] for form in set(map(letters, forms))) > SECRET_COUNT
    }
    secrets = without(common & guesses, offensive | rejected) | added
    refuse(secrets - without(guesses, offensive), "secrets unknown or offensive")

    # Of spellings with the same letters, a secret's wins, and then the commonest.
    ordered = sorted(
        guesses, key=lambda w: (w not in added, w not in secrets, -uses(w, count), w)
    )
    return by_length("ru/guesses", ordered, letters) | by_length(
        "ru/secrets", (word for word in ordered if word in secrets), letters
    )


if __name__ == "__main__":
    write_or_check(__doc__, build)
