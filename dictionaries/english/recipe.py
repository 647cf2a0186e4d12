"""Makes words.txt, the source of the default dictionary. See README.md."""

import argparse
import sys
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

HEADER = "# spellable word list, form 1\n# tiles: english\n"
DIALECTS = (
    "english",
    "american",
    "british",
    "british_z",
    "variant_1",
    "variant_2",
    "variant_3",
    "british_variant_1",
    "british_variant_2",
)
# SCOWL's levels run from 10, the commonest, to 95.
COMMONEST = 10
LAST_FAMILIAR = 50
LAST_TRUSTED = 70
# Phrases need these two; SCOWL's other single letters are not words.
ONE_LETTER_WORDS = ("a", "I")


def tiles(spelling: str) -> str:
    """The spelling in lower case, without its accents."""
    parts = unicodedata.normalize("NFD", spelling.lower())
    return "".join(part for part in parts if not unicodedata.combining(part))


def playable(word: str) -> bool:
    """Whether the word is two or more of the tiles A to Z."""
    return len(word) > 1 and word.isascii() and word.isalpha()


def scowl(folder: Path, kind: str) -> Iterator[tuple[str, int]]:
    """Each playable spelling of one kind, with its level."""
    for dialect in DIALECTS:
        for path in folder.glob(f"{dialect}-{kind}.*"):
            for spelling in path.read_text(encoding="utf-8").split():
                if playable(tiles(spelling)):
                    yield spelling, int(path.suffix[1:])


def has_vowel(word: str) -> bool:
    """Whether the word can be said aloud, unlike "kb" or "Zn"."""
    return any(vowel in word for vowel in "aeiouy")


def trusted(word: str, level: int) -> bool:
    """Whether SCOWL alone may add a word: its short ones are largely abbreviations."""
    if len(word) == 3:
        return level <= LAST_FAMILIAR and has_vowel(word)
    return len(word) > 3 and level <= LAST_TRUSTED


def listing(word_list: Path, scowl_folder: Path, offensive: set[str]) -> Iterator[str]:
    """One line a word, as `spellable dict list` prints it."""
    spellings: defaultdict[str, set[str]] = defaultdict(set)
    levels: defaultdict[str, list[int]] = defaultdict(list)
    for spelling in word_list.read_text(encoding="utf-8").split():
        spellings[spelling].add(spelling)
    for spelling in ONE_LETTER_WORDS:
        spellings[tiles(spelling)].add(spelling)
        levels[tiles(spelling)].append(COMMONEST)
    for spelling, level in scowl(scowl_folder, "words"):
        if spelling.islower():
            levels[tiles(spelling)].append(level)
            if trusted(tiles(spelling), level):
                spellings[tiles(spelling)].add(spelling)

    ordinary = set(spellings)
    for kind in ("upper", "proper-names"):
        for spelling, level in scowl(scowl_folder, kind):
            if level <= LAST_FAMILIAR and has_vowel(tiles(spelling)):
                spellings[tiles(spelling)].add(spelling)
                levels[tiles(spelling)].append(level)

    if unknown := offensive - spellings.keys():
        sys.exit(f"offensive.txt names words that no source has: {sorted(unknown)}")
    for word, written in sorted(spellings.items()):
        only = min(written)
        stands_alone = len(written) == 1 and only.lower() == word
        columns = [only if stands_alone else word]
        if word not in ordinary:
            columns.append("name")
        if word in offensive:
            columns.append("offensive")
        if levels[word]:
            columns.append(f"commonness={min(levels[word])}")
        if not stands_alone:
            columns.append("spellings=" + " ".join(sorted(written)))
        yield "\t".join(columns) + "\n"


def main() -> None:
    """Writes words.txt beside this file."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("word_list", type=Path, help="words.txt of word-list 4.1.0")
    parser.add_argument("scowl", type=Path, help="the folder of SCOWL's lists")
    arguments = parser.parse_args()
    if not (arguments.scowl / f"english-words.{COMMONEST}").is_file():
        parser.error(f"{arguments.scowl} does not hold SCOWL's lists")

    here = Path(__file__).parent
    labelled = (here / "offensive.txt").read_text(encoding="utf-8").splitlines()
    offensive = {word for line in labelled for word in line.partition("#")[0].split()}
    lines = listing(arguments.word_list, arguments.scowl, offensive)
    (here / "words.txt").write_bytes((HEADER + "".join(lines)).encode())


if __name__ == "__main__":
    main()
