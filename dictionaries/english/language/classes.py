"""Sorts words into classes by their neighbours, so that unseen pairs still have a grammar."""

import numpy as np
from scipy.sparse import csr_array
from sphinx import Floats, Ids

CLASSES = 256
# The commonest words each have a class to themselves.
LONE_WORDS = 80
OPEN = CLASSES - LONE_WORDS
ROUNDS = 16


def between(pairs: Ids, weights: Floats, classes: Ids) -> Floats:
    """The weight of the pairs that go from each class to each."""
    cells = classes[pairs[:, 0]] * CLASSES + classes[pairs[:, 1]]
    return np.bincount(cells, weights, CLASSES**2).astype(np.float64).reshape(CLASSES, CLASSES)


def lift(joint: Floats) -> Floats:
    """How many times likelier than chance each class is after each."""
    chance = np.outer(joint.sum(axis=1), joint.sum(axis=0)) / joint.sum()
    smoothing = joint.sum() * 3e-8
    return np.asarray((joint + smoothing) / (chance + smoothing))


def cluster(pairs: Ids, weights: Floats, shares: Floats, kinds: Ids) -> Ids:
    """Moves each word, round after round, to the class that best predicts its neighbours.

    The classes are shared out among the `kinds` of word, and no class mixes two.
    """
    count, random = len(shares), np.random.default_rng(0)
    size = np.cumsum(np.bincount(kinds, shares**0.3))
    kind_of_class = np.searchsorted(size / size[-1], (np.arange(OPEN) + 0.5) / OPEN)
    is_barred = kinds[:, None] != kind_of_class
    classes: Ids = LONE_WORDS + (random.random((count, OPEN)) - is_barred).argmax(axis=1)
    classes[np.argsort(-shares, kind="stable")[:LONE_WORDS]] = np.arange(LONE_WORDS)
    first, second = pairs.T
    shape, narrow = (count, CLASSES), weights.astype(np.float32)
    for _ in range(ROUNDS):
        scores = np.log(lift(between(pairs, weights, classes))).astype(np.float32)
        after = csr_array((narrow, (first, classes[second])), shape)
        before = csr_array((narrow, (second, classes[first])), shape)
        fit = after @ scores.T[:, LONE_WORDS:] + before @ scores[:, LONE_WORDS:]
        fit[is_barred] = -np.inf
        # If all moved at once, they could swap places for ever.
        moves = (classes >= LONE_WORDS) & (random.random(count) < 0.7)
        classes[moves] = LONE_WORDS + fit.argmax(axis=1)[moves]
    return classes
