"""Times the package beside its peers: python bench.py WORD_LIST. Needs marisa-trie and DAWG2."""

import importlib
import random
import string
import sys
import time
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path

import spellable


def best(jobs: dict[str, Callable[[], object]], each: int) -> None:
    """Runs the jobs in turn, and prints the least time that each took for one item."""
    times = dict.fromkeys(jobs, float("inf"))
    for _ in range(5):
        for name, job in jobs.items():
            job()  # So that none pays for the caches that the one before it filled.
            start = time.perf_counter()
            job()
            times[name] = min(times[name], time.perf_counter() - start)
    for name, seconds in times.items():
        print(f"{name:32}{seconds / each * 1e9:10.0f} ns")


def main() -> None:
    listed = Path(sys.argv[1]).read_text().lower().split()
    words, rng = spellable.from_bytes(spellable.from_words(listed).to_bytes()), random.Random(1)

    asked = [word[::-1] if rng.random() < 0.5 else word for word in rng.sample(listed, 50_000)]
    marisa = importlib.import_module("marisa_trie").Trie(listed)
    dawg = importlib.import_module("dawg").DAWG(listed)
    assert [it in words for it in asked] == [it in marisa for it in asked]
    membership: dict[str, Callable[[], object]] = {
        "in, spellable": lambda: [it in words for it in asked],
        "in, marisa-trie": lambda: [it in marisa for it in asked],
        "in, DAWG2": lambda: [it in dawg for it in asked],
    }
    best(membership, len(asked))

    alphagrams = defaultdict(list)
    for word in listed:
        alphagrams["".join(sorted(word))].append(word)

    def plain(rack: str) -> list[str]:
        keys = ("".join(sorted(rack[:6] + blank)) for blank in string.ascii_lowercase)
        return [word for key in keys for word in alphagrams.get(key, ())]

    sevens = [word for word in listed if len(word) == 7]
    racks = ["".join(rng.sample(word, 6)) + "?" for word in rng.sample(sevens, 10_000)]
    for rack, found in zip(racks, words.racks(racks, exact=True), strict=True):
        assert sorted(word.lower() for word in found) == sorted(plain(rack))
    bingos: dict[str, Callable[[], object]] = {
        "7 with a blank, rack().shown()": lambda: [
            words.rack(rack, exact=True).shown() for rack in racks
        ],
        "7 with a blank, racks()": lambda: words.racks(racks, exact=True),
        "7 with a blank, plain dict": lambda: [plain(rack) for rack in racks],
    }
    best(bingos, len(racks))


if __name__ == "__main__":
    main()
