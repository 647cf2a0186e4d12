"""Results as objects. Their attributes are the keys of the program's JSON."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING, Any, TypedDict

if TYPE_CHECKING:
    from typing_extensions import NotRequired

    from ._native import Row


class Record:
    """One result. Nothing about it is worked out until an attribute is read."""

    __slots__ = ("_fields", "_row")

    def __init__(self, row: Row | None, fields: dict[str, Any] | None = None) -> None:
        self._row = row
        self._fields = fields

    def to_dict(self) -> dict[str, Any]:
        """All its fields."""
        if self._fields is None:
            self._fields = json.loads(self._row.json()) if self._row else {}
        return self._fields

    def svg(self) -> str | None:
        """A picture of its pieces as they stand, if it has any and was not pickled."""
        return self._row.svg() if self._row else None

    # A type checker that saw this would take any name for an attribute.
    if not TYPE_CHECKING:

        def __getattr__(self, name: str) -> Any:
            fields = {} if name.startswith("_") else self.to_dict()
            if name not in fields:
                known = ", ".join(fields)
                raise AttributeError(f"this result has {known}, but no {name}; `show` adds fields")
            return fields[name]

    def __dir__(self) -> list[str]:
        return [*super().__dir__(), *self.to_dict()]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Record) and self.to_dict() == other.to_dict()

    def __hash__(self) -> int:
        return hash(json.dumps(self.to_dict(), sort_keys=True))

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (None, self.to_dict())

    def __repr__(self) -> str:
        fields = (f"{name}={_short(value)}" for name, value in self.to_dict().items())
        return f"{type(self).__name__}({', '.join(fields)})"


def _short(value: object) -> str:
    is_table = isinstance(value, list) and any(isinstance(item, dict) for item in value)
    return "[...]" if is_table else repr(value)


class Hooks(TypedDict):
    front: list[str]
    back: list[str]
    inner_front: bool
    inner_back: bool


class Piece(TypedDict):
    block: int
    face: str
    turned: bool
    painted: NotRequired[str]
    degrees: NotRequired[int]
    wild: NotRequired[bool]


class MissingFace(TypedDict):
    face: str
    block: int | None


class Respelling(TypedDict):
    word: str
    shown: str
    change: str


class PaintedBlock(TypedDict):
    text: str
    kept: list[str]
    paint: list[str]
    free: int


class Found(Record):
    """A word, a phrase, a rack of worn tiles, or a text that blocks were asked to spell."""

    __slots__ = ()

    word: str
    shown: str
    spellings: list[str]
    length: int
    score: int
    bingo: int
    leave: str
    alphagram: str
    anagrams: int
    hooks: Hooks
    ways: int
    probability: float
    rank: int
    commonness: int | None
    definition: str | None
    rule: str | None
    change: str | None
    pieces: list[Piece]
    rack: str
    chance: float
    valid: bool
    variables: dict[str, str]
    text: str
    spellable: bool
    left_over: list[int]
    reason: str
    missing: list[MissingFace]
    turning_is_enough: bool
    respelled: list[Respelling]
    paint: MissingFace | None


class Score(Record):
    """The points of a word, or of a number's name."""

    __slots__ = ()

    word: str
    score: int
    bingo: int
    in_play: int | None
    missing: list[str]
    note: str | None
    number: int
    name: str


class Term(Record):
    """A term of a sequence, a row of the triangle, or a sequence in the list of them."""

    __slots__ = ()

    n: int
    value: int
    row: int
    values: list[int]
    id: str
    offset: int
    definition: str


class Design(Record):
    """A set of blocks, and what it spells."""

    __slots__ = ()

    blocks: list[str]
    block_count: int
    spelled: int
    targets: int
    optimal: bool
    fewest_possible: int | None
    steps: int
    painting: list[PaintedBlock]
    cards: list[dict[str, Any]]
    left_out: list[str]
    reasons: list[str]
    offensive: dict[str, int]

    def sheet(self) -> str | None:
        """The pages to print, as HTML, if it was not pickled."""
        return self._row.sheet() if self._row else None
