"""What korean.py and japanese.py share: reading a MeCab dictionary, and the edits."""

import re
import struct
from collections.abc import Callable, Iterator
from importlib.metadata import distribution
from pathlib import Path
from typing import NamedTuple

from lists import HERE, LENGTHS, by_length, read_edits, refuse

HEADER_BYTES = 72


class Entry(NamedTuple):
    key: str
    part: int  # The left context id, which stands for a part of speech.
    cost: int  # Commoner words cost less.
    feature: str


def entries(package: str, name: str) -> Iterator[Entry]:
    """Return every entry of the UTF-8 sys.dic that a Python package installs."""
    data = Path(str(distribution(package).locate_file(name))).read_bytes()
    trie_bytes, token_bytes = struct.unpack_from("<2I", data, 24)
    tokens = HEADER_BYTES + trie_bytes
    features = tokens + token_bytes

    # The keys are in a double-array trie, where each unit names its parent's base.
    children: dict[int, list[tuple[int, int]]] = {}
    units = struct.iter_unpack("<iI", data[HEADER_BYTES:tokens])
    root, _ = next(units)
    for index, (base, parent) in enumerate(units, start=1):
        if parent:
            children.setdefault(parent, []).append((index - parent, base))

    stack = [(root, b"")]
    while stack:
        node, key = stack.pop()
        for label, base in children[node]:
            if label:
                stack.append((base, key + bytes([label - 1])))
                continue
            first, count = divmod(-base - 1, 256)
            for token in range(first, first + count):
                part, cost, at = struct.unpack_from("<H4xhI", data, tokens + 16 * token)
                feature = data[features + at : data.index(0, features + at)]
                yield Entry(key.decode(), part, cost, feature.decode())


def edited_lists(
    language: str,
    spelling: re.Pattern[str],
    letters: Callable[[str], str],
    words: list[str],
    common: list[str],
    reading: Callable[[str], str] = str,
) -> dict[str, bytes]:
    """Apply a language's edits to its words and likely secrets, each commonest first.

    A rejection covers every spelling with the same `reading`.
    """

    def edits(name: str) -> set[str]:
        path = f"{language}/edits/{name}.txt"
        found = read_edits(HERE / path)
        refuse({w for w in found if not spelling.fullmatch(w)}, f"{path}: misspelled")
        return found

    extra, added = edits("guesses-added"), edits("secrets-added")
    rejected = set(map(reading, edits("secrets-rejected")))
    offensive = edits("offensive")
    # The bot compares letters, so a ban covers every spelling that folds alike.
    slurs = set(map(letters, edits("slurs")))
    banned = slurs | set(map(letters, offensive))
    refuse({w for w in extra | added if len(letters(w)) not in LENGTHS}, "bad length")
    refuse({w for w in extra if letters(w) in slurs}, "guesses both added and banned")
    refuse({w for w in added if letters(w) in banned}, "secrets both added and banned")
    refuse(set(map(reading, added)) & rejected, "secrets both added and rejected")

    # An added secret keeps the spelling that the edit gives it.
    unwanted = rejected | set(map(reading, added))
    secrets = [
        w for w in common if reading(w) not in unwanted and letters(w) not in banned
    ]
    secrets += sorted(added)
    # Secrets come first, so that the guesses keep their spelling.
    guesses = [
        word
        for word in secrets + words + sorted(extra | offensive)
        if spelling.fullmatch(word) and letters(word) not in slurs
    ]
    return by_length(f"{language}/guesses", guesses, letters) | by_length(
        f"{language}/secrets", filter(spelling.fullmatch, secrets), letters
    )
