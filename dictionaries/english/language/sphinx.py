"""Reads CMU Sphinx's binary trigram model.

Sphinx's own converter stops on `en-us.lm.bin`, whose header counts more pairs than it holds.
The trie runs backwards: a word's pairs name the word before it.
"""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Ids = NDArray[np.int64]
Floats = NDArray[np.float64]

HEADER = 36
LEVELS = 1 << 16
LOG_BASE = 1.0001
# The widths in bits of a record's fields.
PAIR_FIELDS = (17, 16, 16, 21)
TRIPLE_FIELDS = (17, 16)


@dataclass
class Trigrams:
    """Rows of words, and the share of all text that each has beyond what backing off gives."""

    words: list[str]
    word_shares: Floats
    pairs: Ids
    pair_shares: Floats
    triples: Ids
    triple_shares: Floats


def unpack(data: bytes, at: int, count: int, widths: tuple[int, ...]) -> tuple[list[Ids], int]:
    """The fields of bit-packed records, and where the records end."""
    size = (count * sum(widths) + 7) // 8 + 8
    packed = np.frombuffer(data, np.uint8, size, at).astype(np.int64)
    bit = np.arange(count, dtype=np.int64) * sum(widths)
    fields = []
    for width in widths:
        window = sum(packed[bit // 8 + byte] << 8 * byte for byte in range(4))
        fields.append(window >> bit % 8 & (1 << width) - 1)
        bit = bit + width
    return fields, at + size


def read(path: Path) -> Trigrams:
    """The model, with `</s>` for both ends of a sentence."""
    data = path.read_bytes()
    word_count, pair_count, triple_count = map(int, np.frombuffer(data, "<u4", 3, 20))
    levels = LOG_BASE ** np.frombuffer(data, "<f4", 3 * LEVELS, HEADER).astype(np.float64)
    pair_levels, backoff_levels, triple_levels = levels.reshape(3, LEVELS)
    at = HEADER + 12 * LEVELS
    records = np.frombuffer(data, "<f4,<f4,<u4", word_count + 1, at)
    (before, backoff, level, first_triple), at = unpack(
        data, at + records.nbytes, pair_count + 1, PAIR_FIELDS
    )
    (earliest, triple_level), at = unpack(data, at, triple_count + 1, TRIPLE_FIELDS)
    words = data[at + 4 :].decode().split("\0")[:word_count]

    word_shares = LOG_BASE ** records["f0"][:-1].astype(np.float64)
    word_backoffs = LOG_BASE ** records["f1"][:-1].astype(np.float64)
    start, end = words.index("<s>"), words.index("</s>")
    word_shares[start] = word_shares[end]

    first_pair: Ids = np.asarray(records["f2"], np.int64)
    last = np.repeat(np.arange(word_count), first_pair[1:] - first_pair[:-1])
    before, backoff, chance = before[: len(last)], backoff[: len(last)], pair_levels[level]
    chance = chance[: len(last)]
    pair_shares = word_shares[before] * (chance - word_backoffs[before] * word_shares[last])

    ending = np.repeat(np.arange(len(last)), np.diff(first_triple[: len(last) + 1]))
    earliest, triple_chance = earliest[: len(ending)], triple_levels[triple_level[: len(ending)]]
    keys = last * word_count + before
    order = np.argsort(keys)
    wanted = before[ending] * word_count + earliest
    opening = order[np.searchsorted(keys[order], wanted).clip(max=len(keys) - 1)]
    extra = triple_chance - backoff_levels[backoff[opening]] * chance[ending]
    triple_shares = word_shares[earliest] * chance[opening] * extra * (keys[opening] == wanted)

    word_shares[start] = 0
    words[start] = words[end]
    return Trigrams(
        words,
        word_shares,
        np.stack([before, last], axis=1),
        pair_shares.clip(min=0),
        np.stack([earliest, before[ending], last[ending]], axis=1),
        triple_shares.clip(min=0),
    )
