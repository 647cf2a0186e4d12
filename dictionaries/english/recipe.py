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
EVERYDAY = 35
# Cheeky words are ranked from 1 to about 250. An inflection ranks lower than its stem, so that
# the first results are different words.
STEM_RANKS = 180
INFLECTION_PENALTY = 70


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


def labelled(name: str) -> list[list[str]]:
    """The lines of a list beside this file. Each is a word and its inflections."""
    lines = (Path(__file__).parent / name).read_text(encoding="utf-8").splitlines()
    return [words for line in lines if (words := line.partition("#")[0].split())]


def words_of(name: str) -> set[str]:
    """Every word of a list beside this file."""
    return {word for words in labelled(name) for word in words}


def cheeky_ranks() -> dict[str, int]:
    """Each cheeky word's rank, where 1 is the funniest."""
    lines = labelled("cheeky.txt")
    ranks: dict[str, int] = {}
    for place, words in enumerate(lines):
        # Ranks are finest at the top, where the order shows.
        rank = 1 + round((STEM_RANKS - 1) * (place / len(lines)) ** 0.75)
        for word in words:
            ranks.setdefault(word, rank if word == words[0] else rank + INFLECTION_PENALTY)
    return ranks


def listing(word_list: Path, scowl_folder: Path) -> Iterator[str]:
    """One line a word, as `spellable dict list` prints it."""
    spellings: defaultdict[str, set[str]] = defaultdict(set)
    levels: defaultdict[str, list[int]] = defaultdict(list)
    for spelling in [*word_list.read_text(encoding="utf-8").split(), *words_of("recent.txt")]:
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

    informal = words_of("informal.txt") - spellings.keys()
    for word in informal:
        spellings[word].add(word)
    for word in words_of("informal.txt"):
        # As everyday words, pairs such as "st" would use up the spare consonants of every anagram.
        levels[word].append(EVERYDAY if len(word) > 2 or has_vowel(word) else LAST_FAMILIAR)

    slurs, cheeky = words_of("slurs.txt"), cheeky_ranks()
    offensive = slurs | words_of("obscene.txt")
    if unknown := (offensive | cheeky.keys()) - spellings.keys():
        sys.exit(f"these words are graded, but no source has them: {sorted(unknown)}")
    if hidden := offensive & cheeky.keys():
        sys.exit(f"these words are both cheeky and offensive: {sorted(hidden)}")
    for word, written in sorted(spellings.items()):
        only = min(written)
        stands_alone = len(written) == 1 and only.lower() == word
        columns = [only if stands_alone else word]
        if word not in ordinary:
            columns.append("informal" if word in informal else "name")
        if word in offensive:
            columns.append("offensive" if word in slurs else "offensive\tobscene")
        if word in cheeky:
            columns.append(f"cheeky={cheeky[word]}")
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

    lines = listing(arguments.word_list, arguments.scowl)
    (Path(__file__).parent / "words.txt").write_bytes((HEADER + "".join(lines)).encode())


if __name__ == "__main__":
    main()
