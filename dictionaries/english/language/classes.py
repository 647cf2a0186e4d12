"""Sorts words into classes by their neighbours, so that unseen pairs still have a grammar."""

import numpy as np
from scipy.sparse import csr_array
from sphinx import Floats, Ids

CLASSES = 256
# The commonest words each have a class to themselves.
LONE_WORDS = 96
ROUNDS = 24


def between(pairs: Ids, weights: Floats, classes: Ids) -> Floats:
    """The weight of the pairs that go from each class to each."""
    cells = classes[pairs[:, 0]] * CLASSES + classes[pairs[:, 1]]
    return np.bincount(cells, weights, CLASSES**2).astype(np.float64).reshape(CLASSES, CLASSES)


def lift(joint: Floats) -> Floats:
    """How many times likelier than chance each class is after each."""
    chance = np.outer(joint.sum(axis=1), joint.sum(axis=0)) / joint.sum()
    smoothing = joint.sum() * 1e-7
    return (joint + smoothing) / (chance + smoothing)


def cluster(pairs: Ids, weights: Floats, shares: Floats) -> Ids:
    """Moves each word, round after round, to the class that best predicts its neighbours."""
    count, random = len(shares), np.random.default_rng(0)
    commonest = np.argsort(-shares, kind="stable")
    classes = random.integers(LONE_WORDS, CLASSES, count)
    classes[commonest[:LONE_WORDS]] = np.arange(LONE_WORDS)
    first, second = pairs.T
    shape, narrow = (count, CLASSES), weights.astype(np.float32)
    for _ in range(ROUNDS):
        scores = np.log(lift(between(pairs, weights, classes))).astype(np.float32)
        after = csr_array((narrow, (first, classes[second])), shape)
        before = csr_array((narrow, (second, classes[first])), shape)
        fit = after @ scores.T[:, LONE_WORDS:] + before @ scores[:, LONE_WORDS:]
        # If all moved at once, they could swap places for ever.
        moves = (classes >= LONE_WORDS) & (random.random(count) < 0.7)
        classes[moves] = LONE_WORDS + fit.argmax(axis=1)[moves]
    return classes
