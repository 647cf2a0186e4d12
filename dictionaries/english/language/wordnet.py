"""Reads WordNet's compounds, its example sentences and its parts of speech."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path

PARTS = ("noun", "verb", "adj", "adv")
# Usage pointers to "disparagement", "ethnic slur" and "obscenity".
RUDE = re.compile(r";u (06717170|06718862|07124340) ")
RUDE_GLOSS = re.compile(r"offensive|derogatory|disparaging|vulgar|obscene|slur\b")


@dataclass
class WordNet:
    """All in lower case, with spaces between words."""

    compounds: set[str] = field(default_factory=set)
    # The compounds that have a capital in every sense.
    names: set[str] = field(default_factory=set)
    examples: list[str] = field(default_factory=list)
    definitions: list[str] = field(default_factory=list)
    parts: defaultdict[str, set[str]] = field(default_factory=lambda: defaultdict(set))


def read(folder: Path) -> WordNet:
    """Leaves out any compound that is rude in one of its senses."""
    wordnet, rude, ordinary = WordNet(), set(), set()
    for part in PARTS:
        for line in (folder / f"data.{part}").read_text(encoding="utf-8").splitlines():
            if line.startswith(" "):
                continue
            head, _, gloss = line.partition(" | ")
            fields = head.split()
            lemmas = fields[4 : 4 + 2 * int(fields[3], 16) : 2]
            lemmas = [re.sub("[-_]", " ", lemma.partition("(")[0]) for lemma in lemmas]
            lowered = [lemma.lower() for lemma in lemmas]
            for lemma in lowered:
                wordnet.parts[lemma].add(part)
            ordinary.update(lemmas)
            if RUDE.search(head) or RUDE_GLOSS.search(gloss):
                rude.update(lowered)
                continue
            wordnet.compounds.update(lemma for lemma in lowered if " " in lemma)
            wordnet.examples += re.findall('"([^"]+)"', gloss.lower())
            wordnet.definitions += gloss.lower().partition('"')[0].split(";")
    wordnet.compounds -= rude
    wordnet.names = wordnet.compounds - ordinary
    return wordnet
