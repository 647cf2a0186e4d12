"""A dictionary, with a method for each job. The library reads and checks every argument."""

from __future__ import annotations

import functools
import json
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from . import _native
from ._native import Results, Words
from .errors import Error
from .records import Design, Found, Score, Term

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from . import options as takes

Texts = str | Iterable[str]


class Dictionary(Words):
    """Words to search. One serves any number of threads, and can be pickled.

    Get one from `english`, `open`, `from_bytes` or `from_words`. The keyword arguments of its
    methods are the program's long options, with underscores; `spellable.options` lists them.
    """

    # How to make it again, where its bytes alone would not do.
    _recipe: tuple[Any, ...] | None = None

    def blocks(
        self, blocks: Texts | None = None, /, **options: Unpack[takes.BlocksOptions]
    ) -> Results[Found]:
        """What letter blocks or dice can spell. Each text is one block's faces."""
        return self._run("blocks", blocks, options, Found)

    def rack(self, tiles: str, /, **options: Unpack[takes.RackOptions]) -> Results[Found]:
        """The words that a rack can spell. `?` is a blank."""
        return self._run("rack", tiles, options, Found)

    def racks(
        self, racks: Iterable[str], /, **options: Unpack[takes.RackOptions]
    ) -> list[list[str]]:
        """For each rack, what its results show. The racks are shared among all cores."""
        return self._racks(_listed(racks), options)

    def anagram(self, text: str, /, **options: Unpack[takes.AnagramOptions]) -> Results[Found]:
        """Phrases that use every letter of a text, the best first."""
        return self._run("anagram", text, options, Found)

    def match(
        self, pattern: str | None = None, /, **options: Unpack[takes.MatchOptions]
    ) -> Results[Found]:
        """The words that fit a pattern, or without one all that pass the filters."""
        return self._run("match", pattern, options, Found)

    def solve(self, equation: str, /, **options: Unpack[takes.SolveOptions]) -> Results[Found]:
        """The rows of words that satisfy an equation, such as `AB;BA`."""
        return self._run("solve", equation, options, Found)

    def check(self, words: Texts, /, **options: Unpack[takes.CheckOptions]) -> Results[Found]:
        """Whether each is a word, with its hooks. The results are true if all are."""
        return self._run("check", words, options, Found)

    def worn(
        self, points: str | Iterable[int], /, **options: Unpack[takes.WornOptions]
    ) -> Results[Found]:
        """What tiles that show only their points can be, or can spell."""
        return self._run("worn", points, options, Found)

    def score(
        self, words: Texts | None = None, /, **options: Unpack[takes.ScoreOptions]
    ) -> Results[Score]:
        """The points of words, or of a number's name."""
        return self._run("score", words, options, Score)

    def sequence(
        self, id: str | None = None, /, **options: Unpack[takes.SequenceOptions]
    ) -> Results[Term]:
        """The terms of a Scrabble sequence of the OEIS, or without an id the list of them."""
        return self._run("sequence", id, options, Term)

    def design(
        self, targets: Texts | None = None, /, **options: Unpack[takes.DesignOptions]
    ) -> Design:
        """Blocks that spell the given words or phrases."""
        return next(self._run("design", targets, options, Design))

    def with_added(self, words: Dictionary | Iterable[str]) -> Dictionary:
        """This dictionary with more words, which count as everyday and are never hidden."""
        return self._with_layer(words, True)

    def without(self, words: Dictionary | Iterable[str]) -> Dictionary:
        """This dictionary less some words."""
        return self._with_layer(words, False)

    def _with_layer(self, words: Dictionary | Iterable[str], is_added: bool) -> Dictionary:
        layer = words if isinstance(words, Dictionary) else Dictionary(self._beside(_listed(words)))
        layered = Dictionary(self._layered(layer, is_added))
        layered._recipe = Dictionary._with_layer, (self, layer, is_added)
        return layered

    def diff(self, new: Dictionary) -> list[tuple[str, str]]:
        """Each word that a new edition changes, as `("added", word)` or `("removed", word)`."""
        return [(change, word) for change, word in json.loads(self._diff(new))]

    def info(self) -> dict[str, Any]:
        """The figures of its index, such as the number of `words`."""
        return dict(json.loads(self._info()))

    def __reduce__(self) -> tuple[Any, ...]:
        return self._recipe or (from_bytes, (self.to_bytes(), self.name))

    def __repr__(self) -> str:
        return f"<Dictionary: {self.name}>"


def _listed(texts: Iterable[str]) -> list[str]:
    if isinstance(texts, str):
        raise Error("one text would be read as its letters; give a list of texts", "input")
    return list(texts)


@functools.cache
def english() -> Dictionary:
    """The default dictionary. It is not an official word list."""
    words = Dictionary(Words._english())
    words._recipe = english, ()
    return words


def open(path: takes.Path, /, **options: Unpack[takes.OpenOptions]) -> Dictionary:
    """Reads an index or a word list into memory, so the file may change afterwards."""
    return Dictionary(Words._open(path, options))


def from_bytes(
    contents: bytes, name: str = "the word list", /, **options: Unpack[takes.OpenOptions]
) -> Dictionary:
    """Reads an index or a word list from what its file holds. Messages call it `name`."""
    return Dictionary(Words._from_bytes(contents, name, options))


def from_words(words: Iterable[str], /, *, tiles: takes.Path | None = None) -> Dictionary:
    """A dictionary of these words, in any order."""
    return from_bytes(json.dumps(_listed(words)).encode(), tiles=tiles, format="json")


def build(
    lists: takes.Path | Iterable[takes.Path], /, **options: Unpack[takes.BuildOptions]
) -> dict[str, Any]:
    """Compiles word lists into the index `output`, and gives the report."""
    return dict(json.loads(_native.build(lists, options)))
