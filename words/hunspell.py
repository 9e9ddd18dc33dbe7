"""List the words of a Hunspell dictionary, which the spylls package parses."""

import sys
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple

DICTIONARIES = Path("/usr/share/hunspell")


class Entry(NamedTuple):
    """A headword, its affix flags, and every form that they give, itself included."""

    word: str
    flags: set[str]
    forms: set[str]


def suffixed(word: str, flags: set[str], aff: Any) -> Iterator[str]:
    """Yield a word and its suffixed forms. A suffix may allow another after it."""
    yield word
    for flag in flags:
        for rule in aff.SFX.get(flag, ()):
            if word.endswith(rule.strip) and rule.cond_regexp.search(word):
                stem = word.removesuffix(rule.strip)
                yield from suffixed(stem + rule.add, rule.flags, aff)


def entries(name: str) -> Iterator[Entry]:
    """Yield a dictionary's entries."""
    if not (DICTIONARIES / f"{name}.dic").is_file():
        sys.exit(f"{name}.dic is missing; run: apt-get install hunspell-{name[:2]}")
    spylls = import_module("spylls.hunspell")
    dictionary = spylls.Dictionary.from_files(str(DICTIONARIES / name))
    for entry in dictionary.dic.words:
        forms = set(suffixed(entry.stem, entry.flags, dictionary.aff))
        forms |= {
            rule.add + form.removeprefix(rule.strip)
            for flag in entry.flags
            for rule in dictionary.aff.PFX.get(flag, ())
            if rule.cond_regexp.search(entry.stem)
            for form in forms
        }
        yield Entry(entry.stem, entry.flags, forms)
