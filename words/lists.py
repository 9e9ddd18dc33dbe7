"""What the scripts that build the word lists share."""

import argparse
import re
import sys
from collections.abc import Callable, Iterable
from pathlib import Path

HERE = Path(__file__).resolve().parent
LENGTHS = range(3, 8)


def refuse(words: set[str], problem: str) -> None:
    """Stop and name the words at fault, if there are any."""
    if words:
        sys.exit(f"{problem}: {' '.join(sorted(words))}")


def read_edits(path: Path) -> set[str]:
    """Read an edit list: words between white space, with `#` comments."""
    return set(re.sub("#.*", "", path.read_text(encoding="utf-8")).split())


def by_length(
    folder: str, words: Iterable[str], letters: Callable[[str], str]
) -> dict[str, bytes]:
    """Return a file for each length. Of words with the same letters, the first is kept."""
    spellings: dict[str, str] = {}
    for word in words:
        spellings.setdefault(letters(word), word)
    return {
        f"{folder}/{length}.txt": "".join(
            f"{spellings[key]}\n" for key in sorted(spellings) if len(key) == length
        ).encode()
        for length in LENGTHS
    }


def write_or_check(
    description: str | None, build: Callable[[], dict[str, bytes]]
) -> None:
    """Write the files that `build` returns, or with --check compare them with those on disk."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument(
        "--check", action="store_true", help="write nothing; fail if a list differs"
    )
    is_check = parser.parse_args().check

    stale: set[str] = set()
    for name, content in build().items():
        path = HERE / name
        if path.is_file() and path.read_bytes() == content:
            continue
        if is_check:
            stale.add(name)
        else:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
            print(f"wrote {name}: {len(content.splitlines())} words")
    refuse(stale, "out of date (run the script without --check)")
