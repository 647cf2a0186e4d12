"""Makes model.bin and compounds.txt. See README.md."""

import argparse
import re
import struct
from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import pairwise
from pathlib import Path

import numpy as np
import sphinx
import wordnet
from classes import CLASSES, between, cluster, lift
from sphinx import Floats, Ids, Trigrams

HERE = Path(__file__).parent
# The layout and its constants are those of src/dictionary/language/model.rs.
DECADE = 20
APOSTROPHE = 255
ANY_WORD = 0xFFFF
ID_BITS = 16
EDGE = "</s>"

MOST_WORDS = 62_000
MOST_PAIRS = 540_000
MOST_TRIPLES = 260_000
# The share of each source in the mixture.
SPHINX, SAYINGS, EXAMPLES, DEFINITIONS = 0.65, 0.2, 0.12, 0.03
# What is taken from each count in a text, and left to the pairs that it lacks.
DISCOUNT = 0.75
LAST_FAMILIAR = 50
RAREST = 255

# Much of Sphinx's text is talk, which has fillers, and starts and stops anywhere.
FILLERS = "uh um er ah eh em hm hmm mm mhm huh ya yo na da de la le al el en re ed un se st te"
LOOSE_STARTS = "and but so or because yeah well oh which then of that if than"
LOOSE_ENDS = """a an the and but or of my your our their its because if than i i'm i'll i've i'd
    he she we they to with for at as from by that's it's he's she's there's we're they're
    very into whose when which so just was were has had every"""
# Nobody wants these to turn up on a shelf or in a friend's name.
GRIM = """rape raped rapes raping rapist rapists nazi nazis hitler incest molest molested suicide
    genocide holocaust terrorist terrorists abortion slave slaves lynch lynched cancer tumor
    racist retarded porn jew jews arab arabs gays negro"""


def read_words() -> tuple[dict[str, int], set[str]]:
    """The commonness of each inoffensive word of the default dictionary, and its names."""
    levels, names = {}, set()
    for line in (HERE.parent / "words.txt").read_text(encoding="utf-8").splitlines():
        word, *columns = line.split("\t")
        if not word.startswith("#") and "offensive" not in columns:
            level = re.search(r"commonness=(\d+)", line)
            levels[word.lower()] = int(level[1]) if level else RAREST
            names.update([word.lower()] * ("name" in columns))
    return levels, names


def lines_of(paths: Iterable[Path]) -> list[str]:
    """The lines of some files, once each, without comments."""
    lines = {line for path in paths for line in path.read_text(encoding="utf-8").splitlines()}
    return sorted(line for line in lines if line and not line.startswith("#"))


def count(texts: Iterable[str], edges: bool = True) -> Trigrams:
    """A model of some texts, whose `edges` may be those of sentences."""
    ids: defaultdict[str, int] = defaultdict(lambda: len(ids))
    edge, gap = ids[EDGE], ids[""]
    stream = [edge if edges else gap]
    for text in texts:
        stream += [ids[word] for word in re.findall(r"[\w']+", text)]
        stream.append(stream[0])
    tokens = np.array(stream)

    def runs(length: int) -> tuple[Ids, Floats]:
        rows = np.lib.stride_tricks.sliding_window_view(tokens, length)
        keys, counts = np.unique(
            np.ravel_multi_index(rows.T, [len(ids)] * length), return_counts=True
        )
        rows = np.stack(np.unravel_index(keys, [len(ids)] * length), axis=1)
        return rows, (counts - DISCOUNT) / len(tokens)

    word_counts = (np.bincount(tokens, minlength=len(ids)) - DISCOUNT).clip(min=0)
    return Trigrams(list(ids), word_counts / len(tokens), *runs(2), *runs(3))


def key(rows: Ids) -> Ids:
    """Each row of word ids as one number, which sorts as the row does."""
    keys = np.zeros(len(rows), np.int64)
    for column in rows.T:
        keys = keys << ID_BITS | column
    return keys


def mix(sources: list[tuple[float, Trigrams]], words: list[str]) -> Trigrams:
    """The weighted sum of some models, over these words only. Its rows are sorted."""
    ids = {word: place for place, word in enumerate(words)}
    word_shares = np.zeros(len(words))
    tables: list[list[tuple[Ids, Floats]]] = [[], []]
    for weight, source in sources:
        new = np.array([ids.get(word, -1) for word in source.words])
        np.add.at(word_shares, new[new >= 0], weight * source.word_shares[new >= 0])
        theirs = (source.pairs, source.pair_shares), (source.triples, source.triple_shares)
        for table, (rows, shares) in zip(tables, theirs, strict=True):
            known = (new[rows] >= 0).all(axis=1) & (shares > 0)
            table.append((new[rows[known]], weight * shares[known]))

    def total(table: list[tuple[Ids, Floats]]) -> tuple[Ids, Floats]:
        rows, shares = (np.concatenate(column) for column in zip(*table, strict=True))
        _, first, place = np.unique(key(rows), return_index=True, return_inverse=True)
        return rows[first], np.bincount(place, shares).astype(np.float64)

    return Trigrams(words, word_shares, *total(tables[0]), *total(tables[1]))


def tidy(talk: Trigrams) -> None:
    """Makes stammers, and loose starts and ends rare."""

    def among(words: str) -> Ids:
        return np.flatnonzero(np.isin(talk.words, words.split()))

    edges = among(EDGE)
    for rows, shares in (talk.pairs, talk.pair_shares), (talk.triples, talk.triple_shares):
        shares[np.isin(rows[:, 0], edges) & np.isin(rows[:, 1], among(LOOSE_STARTS))] *= 0.1
        shares[np.isin(rows[:, -1], edges) & np.isin(rows[:, -2], among(LOOSE_ENDS))] *= 0.002
        shares[(rows[:, 1:] == rows[:, :-1]).any(axis=1)] *= 0.001


def soften(model: Trigrams) -> None:
    """Makes grim words rare."""
    is_grim = np.isin(model.words, GRIM.split())
    model.word_shares[is_grim] *= 0.001
    model.pair_shares[is_grim[model.pairs].any(axis=1)] *= 0.001
    model.triple_shares[is_grim[model.triples].any(axis=1)] *= 0.001


def choose_words(
    sources: list[tuple[float, Trigrams]], levels: dict[str, int], book: set[str]
) -> dict[str, float]:
    """The likeliest words that a phrase can have, in the model's order, each with its share."""
    shares: defaultdict[str, float] = defaultdict(float)
    for word, level in levels.items():
        if level <= LAST_FAMILIAR:
            shares[word] = 10 ** (-6 - level / 35 - len(word) / 20)
    for weight, source in sources:
        for word, share in zip(source.words, source.word_shares, strict=True):
            shares[word] += weight * share

    def is_wanted(word: str) -> bool:
        is_possessive = word.endswith("'s") and word[:-2] + "s" in levels and len(word) > 4
        is_known = word in book or (word in levels and word not in FILLERS.split())
        return bool(re.fullmatch("[a-z']+", word)) and (is_known or is_possessive)

    words = sorted(filter(is_wanted, shares), key=lambda word: (-shares[word], word))[:MOST_WORDS]
    words.sort(key=lambda word: (word.replace("'", ""), "'" in word, word))
    return {word: shares[word] for word in [EDGE, *words]}


def kind_of(word: str, names: set[str], parts: dict[str, set[str]]) -> str:
    """A word's inflection, or that it is a name."""
    if word.endswith("'s") or word in names:
        return "'s" if word.endswith("'s") else "name"
    stems = word[:-1], word[:-2], word[:-3] + "y"
    if re.search("[^s]s$", word) and len(word) > 3 and any(stem in parts for stem in stems):
        return "s"
    ending = re.search("(?<=...)(ing|[^e]ed|ly)$", word)
    return ending[0][-2:] if ending else ""


def classes_of(model: Trigrams, kinds: list[str], parts: dict[str, set[str]]) -> Ids:
    """A word with few neighbours goes with others of its ending and its parts of speech."""
    kind_ids = np.unique(kinds, return_inverse=True)[1]
    classes = cluster(model.pairs, np.sqrt(model.pair_shares), model.word_shares, kind_ids)
    neighbours = np.bincount(model.pairs.ravel(), minlength=len(classes))

    def kind(place: int) -> tuple[str, ...]:
        word = model.words[place]
        stem_parts = parts.get(word) or parts.get(word.removesuffix("s"), set())
        return (kinds[place] or "est" * word.endswith("est"), *sorted(stem_parts))

    votes: defaultdict[tuple[str, ...], Counter[int]] = defaultdict(Counter)
    for word in np.flatnonzero((neighbours >= 8) & (neighbours < 60)).tolist():
        votes[kind(word)][classes[word]] += 1
    noun = votes["", "noun"].most_common(1)[0][0]
    for word in np.flatnonzero(neighbours < 8).tolist():
        likeliest = votes[kind(word)].most_common(1)
        classes[word] = likeliest[0][0] if likeliest else noun
    # Class 0 is also that of the words that the model lacks.
    return np.where(classes == noun, 0, np.where(classes == 0, noun, classes))


def affinities(model: Trigrams, classes: Ids) -> Floats:
    """What a word's share is multiplied by, after a word of each class, in a pair never seen."""
    first, second = model.pairs.T
    shares = model.word_shares / model.word_shares.sum()
    # A fixed phrase says little about the other words of its classes.
    capped = np.minimum(model.pair_shares, 100 * shares[first] * shares[second])
    affinity = lift(between(model.pairs, capped**0.75, classes)) ** 1.2
    return affinity / (affinity @ np.bincount(classes, shares, CLASSES))[:, None]


def far_affinities(model: Trigrams, classes: Ids) -> Floats:
    """The same across one word, beyond what pairs predict: A RED ROSE, but not A RED ROSES."""
    triples = model.triples[model.triples[:, 1] != 0]
    weights = np.sqrt(model.triple_shares[model.triples[:, 1] != 0])
    first, second, far = (
        between(triples[:, it], weights, classes) for it in ([0, 1], [1, 2], [0, 2])
    )
    smoothing = 10 * weights.mean()
    expected = first @ (second / (second.sum(axis=1, keepdims=True) + smoothing))
    return np.asarray((far + smoothing) / (expected + smoothing))


def prune(
    contexts: Ids, context_shares: Floats, shares: Floats, lower: Floats, most: int
) -> tuple[Ids, Floats, Floats]:
    """Keeps the rows that add most to the `lower` chances.

    Gives their places, their chances, and what each context leaves to the lower chances.
    """
    extra = shares / context_shares[contexts]
    worth = shares * np.log1p(extra / lower)
    kept = np.sort(np.argsort(-worth, kind="stable")[:most])
    left = (1 - np.bincount(contexts[kept], extra[kept], len(context_shares))).clip(min=0.02)
    return kept, (extra + left[contexts] * lower)[kept], left


def takes_an(word: str) -> bool:
    """Whether a word starts with the sound of a vowel."""
    return bool(
        re.match("(?!uni[^nm]|us[aeu]|ut[ei]|eu|ewe|one|once)[aeiou]|hour|hono|hones|heir", word)
    )


def costs(chances: Floats) -> bytes:
    """Each chance as a byte."""
    return bytes(np.rint(-DECADE * np.log10(chances)).clip(0, 255).astype(np.uint8))


def clashes(affinity: Floats) -> bytes:
    """Each factor as a signed byte."""
    return bytes(np.rint(-DECADE * np.log10(affinity)).clip(-127, 127).astype(np.int8))


def pack(model: Trigrams, classes: Ids, kinds: list[str]) -> bytes:
    """The bytes of model.bin."""
    affinity, word_count = affinities(model, classes), len(model.words)
    shares = model.word_shares / model.word_shares.sum()

    def estimate(pairs: Ids) -> Floats:
        first, second = pairs.T
        return np.asarray(shares[second] * affinity[classes[first], classes[second]])

    kept, pair_chances, left = prune(
        model.pairs[:, 0], model.word_shares, model.pair_shares, estimate(model.pairs), MOST_PAIRS
    )
    pairs = model.pairs[kept]
    # No class knows when A becomes AN, so every word that may follow each gets a pair.
    for article in ("a", "an"):
        first = model.words.index(article)
        suits = [takes_an(word) == (article == "an") for word in model.words]
        is_likely = affinity[classes[first], classes] > 0.3
        seconds = np.flatnonzero(is_likely & suits & (np.array(kinds) != "s"))
        added = np.column_stack([np.full(len(seconds), first), seconds])
        pairs = np.concatenate([pairs, added])
        pair_chances = np.concatenate([pair_chances, left[first] * estimate(added)])
        left[first] /= 300
    _, order = np.unique(key(pairs), return_index=True)
    pairs, pair_chances = pairs[order], pair_chances[order]

    def chance(rows: Ids) -> Floats:
        place = np.searchsorted(key(pairs), key(rows)).clip(max=len(pairs) - 1)
        is_kept = key(pairs)[place] == key(rows)
        return np.where(is_kept, pair_chances[place], left[rows[:, 0]] * estimate(rows))

    is_in_one_phrase = model.triples[:, 1] != 0
    triples, triple_shares = model.triples[is_in_one_phrase], model.triple_shares[is_in_one_phrase]
    _, places, contexts = np.unique(key(triples[:, :2]), return_index=True, return_inverse=True)
    openings = triples[places, :2]
    seen = model.word_shares[openings[:, 0]] * chance(openings)
    seen = np.maximum(seen, 1.1 * np.bincount(contexts, triple_shares))
    kept, triple_chances, triple_left = prune(
        contexts, seen, triple_shares, chance(triples[:, 1:]), MOST_TRIPLES
    )
    backs_off = triple_left < 0.7
    backoffs = np.column_stack([openings[backs_off], np.full(backs_off.sum(), ANY_WORD)])
    triples = np.concatenate([triples[kept], backoffs])
    order = np.argsort(key(triples))

    def ends(lengths: Ids) -> bytes:
        return np.cumsum(lengths).astype("<u4").tobytes()

    spellings = ["", *model.words[1:]]
    columns = [
        ends(np.array([len(word) for word in spellings])),
        bytes(APOSTROPHE if c == "'" else ord(c) - ord("a") for c in "".join(spellings)),
        costs(shares),
        costs(left),
        ends(np.bincount(pairs[:, 0], minlength=word_count)),
        pairs[:, 1].astype("<u2").tobytes(),
        costs(pair_chances),
        classes.astype(np.uint8).tobytes(),
        clashes(affinity),
        clashes(far_affinities(model, classes)),
        ends(np.bincount(triples[:, 0], minlength=word_count)),
        key(triples[order, 1:]).astype("<u4").tobytes(),
        costs(np.concatenate([triple_chances, triple_left[backs_off]])[order]),
    ]
    return b"".join(struct.pack("<I", len(column)) + column for column in columns)


def familiar_compounds(net: wordnet.WordNet, talk: Trigrams, levels: dict[str, int]) -> list[str]:
    """Those that Sphinx has met, and those of everyday words that are not names."""
    met = {(talk.words[first], talk.words[second]) for first, second in talk.pairs.tolist()}

    def is_familiar(compound: str) -> bool:
        words = compound.split()
        rarest = max(levels.get(word.replace("'", ""), RAREST) for word in words)
        if rarest > LAST_FAMILIAR or set(words) & set(GRIM.split()):
            return False
        is_met = met.issuperset(pairwise(words))
        return is_met or (rarest <= 20 and compound not in net.names)

    return sorted(filter(is_familiar, net.compounds))


def main() -> None:
    """Writes both files beside this one."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sphinx", type=Path, help="en-us.lm.bin")
    parser.add_argument("wordnet", type=Path, help="the folder of WordNet 3.0's data files")
    arguments = parser.parse_args()

    (levels, names), net = read_words(), wordnet.read(arguments.wordnet)
    talk = sphinx.read(arguments.sphinx)
    tidy(talk)
    compounds = familiar_compounds(net, talk, levels)
    (HERE / "compounds.txt").write_bytes("".join(line + "\n" for line in compounds).encode())

    sayings = lines_of((HERE.parent / "sayings").glob("*.txt"))
    book = {
        word for line in sayings + lines_of([HERE / "contractions.txt"]) for word in line.split()
    }
    sources = [
        (SPHINX, talk),
        (SAYINGS, count(sayings)),
        (EXAMPLES, count(net.examples)),
        (DEFINITIONS, count(net.definitions, edges=False)),
    ]
    shares = choose_words(sources, levels, book)
    model = mix(sources, list(shares))
    model.word_shares = np.array(list(shares.values()))
    soften(model)
    kinds = [kind_of(word, names, net.parts) for word in model.words]
    (HERE / "model.bin").write_bytes(pack(model, classes_of(model, kinds, net.parts), kinds))


if __name__ == "__main__":
    main()
