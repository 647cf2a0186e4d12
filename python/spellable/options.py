"""The keyword arguments of each job. This file is made by write_options.py."""

from collections.abc import Iterable
from os import PathLike
from typing import Literal, TypedDict

from ._native import Words

Path = str | PathLike[str]
File = Path | bytes | Iterable[str]
"""A path, a file's bytes, or its lines."""


class AnagramOptions(TypedDict, total=False):
    rare: bool | None
    """Use rare words too [the default dictionary gives only familiar ones unasked]."""
    max_words: int | None
    """Spell up to this many words at once."""
    min_words: int | None
    """Spell at least this many words."""
    include: str | Iterable[str]
    """Put this word in every phrase, where it reads best. It need not be in the dictionary."""
    exclude: str | Iterable[str]
    """Use this word in no phrase; commas part several."""
    sort: Literal["length", "score", "alpha", "common", "probability", "chance", "funny", "natural", "none"] | None
    """The order of results [default: length; natural for phrases, funny for cheeky words]."""
    limit: int | None
    """Stop after this many results."""
    show: Literal["word", "shown", "spellings", "length", "score", "bingo", "leave", "alphagram", "anagrams", "hooks", "ways", "probability", "rank", "commonness", "definition", "rule", "change", "pieces", "paint", "rack", "chance", "valid"] | Iterable[Literal["word", "shown", "spellings", "length", "score", "bingo", "leave", "alphagram", "anagrams", "hooks", "ways", "probability", "rank", "commonness", "definition", "rule", "change", "pieces", "paint", "rack", "chance", "valid"]]
    """The columns after the first, or more fields in JSON."""
    group: Literal["length", "alphagram"] | None
    """Bring results together."""
    exact: bool | None
    """Use every piece."""
    min: int | None
    """The fewest tiles in a word [default: 2, but 1 in phrases]."""
    max: int | None
    """The most tiles in a word."""
    length: int | str | range | None
    """The number of tiles in a word."""
    pattern: str | Iterable[str]
    """Only words that fit a pattern, such as 'C?T*'."""
    not_pattern: str | Iterable[str]
    """Only words that do not fit a pattern."""
    regex: str | Iterable[str]
    """Only words that a regex matches, anywhere and in any case."""
    contains: str | None
    """Only words with all of these tiles; repeats count."""
    without: str | None
    """Only words with none of these tiles."""
    vowels: int | str | range | None
    """The number of vowels."""
    distinct: int | str | range | None
    """The number of different tiles."""
    anagrams: int | str | range | None
    """The number of words with just the same tiles, the word itself included."""
    points: int | str | range | None
    """The score."""
    rank: int | str | range | None
    """The rank by probability among words of the same length, where 1 is likeliest."""
    alphagram_rank: int | str | range | None
    """The rank of the word's alphagram: 1-1000 is the thousand likeliest of each length."""
    front_hooks: str | None
    """Only words that take these tiles in front: S, ? for any, !S for not S, or none."""
    back_hooks: str | None
    """Only words that take these tiles behind."""
    probability_blanks: int | None
    """The most blanks in a draw, for probability and rank [default: all in the bag]."""
    common: bool | None
    """Only everyday words; the same as `commonness ..35`."""
    commonness: int | str | range | None
    """The level of commonness, from 10 (commonest) up."""
    definition: str | None
    """Only words whose definition has this text."""
    in_: Words | Path | Iterable[str] | None
    """Only words that a second dictionary has too."""
    not_in: Words | Path | Iterable[str] | None
    """Only words that a second dictionary lacks."""
    names: bool | None
    """Include proper names [default: only for blocks and anagram]."""
    informal: bool | None
    """Include informal words such as LOL [default: only for blocks and anagram]."""
    cheeky: bool | None
    """Only cheeky words, funniest first, and never a slur."""
    offensive: Literal["hide", "no-slurs", "show", "only"] | None
    """What to do with offensive words [default: hide in the default dictionary]."""
    tiles: Path | None
    """The tile set, if not the dictionary's own."""


class BlocksOptions(TypedDict, total=False):
    file: File | None
    """A file with one block a line."""
    in_order: bool | None
    """The blocks stay in place, as on a word lock or a rod."""
    spell: str | Iterable[str]
    """Say how to lay the blocks out to show a text, or why they cannot."""
    spell_file: File | Iterable[File]
    """The same for each line of a file."""
    arrangements: bool | None
    """List every distinct arrangement, word or not."""
    generate: bool | None
    """Find words by trying every arrangement in the FST: the same results, far more slowly."""
    sounds: bool | None
    """Also allow respellings that sound right, such as KOOL, SNO and GR8."""
    loose: bool | None
    """Also allow loose spellings by six rules, such as NOVL for novel."""
    rule: str | Iterable[str]
    """A rule of your own, such as 'ph=>f'."""
    rules: File | Iterable[File]
    """A file with one rule a line."""
    respelled_only: bool | None
    """List only the respellings."""
    turn: bool | None
    """Also use what a face reads as upside down: W and M, V and A, P and d, 6 and 9."""
    quarter_turns: bool | None
    """As `turn`, and also on its side: N and Z, C and U, H and I."""
    turn_table: File | None
    """As `turn`, with your own table: one pair a line, such as 'W M' or 'N Z 90'."""
    lettering: Literal["capitals", "lower"] | None
    """How the blocks are painted, however they are typed [default: capitals]."""
    phrases: bool | None
    """Messages of two words or more: known sayings, then the phrases that read best."""
    sayings: bool | None
    """Only known sayings."""
    theme: str | None
    """Only the sayings of one theme, such as christmas, love or kitchen."""
    near: bool | None
    """Also the sayings that one more face would allow, with the face to paint."""
    rare: bool | None
    """Use rare words in messages too."""
    max_words: int | None
    """Spell up to this many words at once."""
    min_words: int | None
    """Spell at least this many words."""
    include: str | Iterable[str]
    """Put this word in every phrase, where it reads best. It need not be in the dictionary."""
    exclude: str | Iterable[str]
    """Use this word in no phrase; commas part several."""
    sort: Literal["length", "score", "alpha", "common", "probability", "chance", "funny", "natural", "none"] | None
    """The order of results [default: length; natural for phrases, funny for cheeky words]."""
    limit: int | None
    """Stop after this many results."""
    show: Literal["word", "shown", "spellings", "length", "score", "bingo", "leave", "alphagram", "anagrams", "hooks", "ways", "probability", "rank", "commonness", "definition", "rule", "change", "pieces", "paint", "rack", "chance", "valid"] | Iterable[Literal["word", "shown", "spellings", "length", "score", "bingo", "leave", "alphagram", "anagrams", "hooks", "ways", "probability", "rank", "commonness", "definition", "rule", "change", "pieces", "paint", "rack", "chance", "valid"]]
    """The columns after the first, or more fields in JSON."""
    group: Literal["length", "alphagram"] | None
    """Bring results together."""
    exact: bool | None
    """Use every piece."""
    min: int | None
    """The fewest tiles in a word [default: 2, but 1 in phrases]."""
    max: int | None
    """The most tiles in a word."""
    length: int | str | range | None
    """The number of tiles in a word."""
    pattern: str | Iterable[str]
    """Only words that fit a pattern, such as 'C?T*'."""
    not_pattern: str | Iterable[str]
    """Only words that do not fit a pattern."""
    regex: str | Iterable[str]
    """Only words that a regex matches, anywhere and in any case."""
    contains: str | None
    """Only words with all of these tiles; repeats count."""
    without: str | None
    """Only words with none of these tiles."""
    vowels: int | str | range | None
    """The number of vowels."""
    distinct: int | str | range | None
    """The number of different tiles."""
    anagrams: int | str | range | None
    """The number of words with just the same tiles, the word itself included."""
    points: int | str | range | None
    """The score."""
    rank: int | str | range | None
    """The rank by probability among words of the same length, where 1 is likeliest."""
    alphagram_rank: int | str | range | None
    """The rank of the word's alphagram: 1-1000 is the thousand likeliest of each length."""
    front_hooks: str | None
    """Only words that take these tiles in front: S, ? for any, !S for not S, or none."""
    back_hooks: str | None
    """Only words that take these tiles behind."""
    probability_blanks: int | None
    """The most blanks in a draw, for probability and rank [default: all in the bag]."""
    common: bool | None
    """Only everyday words; the same as `commonness ..35`."""
    commonness: int | str | range | None
    """The level of commonness, from 10 (commonest) up."""
    definition: str | None
    """Only words whose definition has this text."""
    in_: Words | Path | Iterable[str] | None
    """Only words that a second dictionary has too."""
    not_in: Words | Path | Iterable[str] | None
    """Only words that a second dictionary lacks."""
    names: bool | None
    """Include proper names [default: only for blocks and anagram]."""
    informal: bool | None
    """Include informal words such as LOL [default: only for blocks and anagram]."""
    cheeky: bool | None
    """Only cheeky words, funniest first, and never a slur."""
    offensive: Literal["hide", "no-slurs", "show", "only"] | None
    """What to do with offensive words [default: hide in the default dictionary]."""
    tiles: Path | None
    """The tile set, if not the dictionary's own."""


class BuildOptions(TypedDict, total=False):
    output: Path | None
    """The index to write."""
    add: Path | Iterable[Path]
    """Add the words of a list, whatever the filters say."""
    remove: Path | Iterable[Path]
    """Leave out the words of a list."""
    counts: Path | Iterable[Path]
    """Take the words' counts from a list, and add none of its words."""
    definitions: Path | Iterable[Path]
    """Take the words' definitions from a list, and add none of its words."""
    corpus: Path | Iterable[Path]
    """Learn word order for phrases from plain text."""
    report: Path | None
    """List every dropped line in a file."""
    max_dropped: int | None
    """Fail if more lines than this are dropped, apart from titles and headers."""
    tables: bool | None
    """Store the derived tables, without which an index is smaller but slow to start [default]."""
    tiles: Path | None
    """The tile set, by name or as a file; auto takes the list's own letters [default: the index's own, or english]."""
    format: Literal["plain", "tokens", "definitions", "phrases", "counts", "crossword", "csv", "tsv", "json", "listing", "ranked", "hunspell", "kwg"] | None
    """The form of a word list, where its text does not show it."""
    encoding: str | None
    """The encoding of a word list that is not UTF-8, such as latin1."""
    column: str | None
    """The column that holds the words, by its heading or its number from 1."""
    skip: int | None
    """Pass over this many lines at the top of a list."""
    exact: bool | None
    """Use every piece."""
    min: int | None
    """The fewest tiles in a word [default: 2, but 1 in phrases]."""
    max: int | None
    """The most tiles in a word."""
    length: int | str | range | None
    """The number of tiles in a word."""
    pattern: str | Iterable[str]
    """Only words that fit a pattern, such as 'C?T*'."""
    not_pattern: str | Iterable[str]
    """Only words that do not fit a pattern."""
    regex: str | Iterable[str]
    """Only words that a regex matches, anywhere and in any case."""
    contains: str | None
    """Only words with all of these tiles; repeats count."""
    without: str | None
    """Only words with none of these tiles."""
    vowels: int | str | range | None
    """The number of vowels."""
    distinct: int | str | range | None
    """The number of different tiles."""
    anagrams: int | str | range | None
    """The number of words with just the same tiles, the word itself included."""
    points: int | str | range | None
    """The score."""
    rank: int | str | range | None
    """The rank by probability among words of the same length, where 1 is likeliest."""
    alphagram_rank: int | str | range | None
    """The rank of the word's alphagram: 1-1000 is the thousand likeliest of each length."""
    front_hooks: str | None
    """Only words that take these tiles in front: S, ? for any, !S for not S, or none."""
    back_hooks: str | None
    """Only words that take these tiles behind."""
    probability_blanks: int | None
    """The most blanks in a draw, for probability and rank [default: all in the bag]."""
    common: bool | None
    """Only everyday words; the same as `commonness ..35`."""
    commonness: int | str | range | None
    """The level of commonness, from 10 (commonest) up."""
    definition: str | None
    """Only words whose definition has this text."""
    in_: Words | Path | Iterable[str] | None
    """Only words that a second dictionary has too."""
    not_in: Words | Path | Iterable[str] | None
    """Only words that a second dictionary lacks."""
    names: bool | None
    """Include proper names [default: only for blocks and anagram]."""
    informal: bool | None
    """Include informal words such as LOL [default: only for blocks and anagram]."""
    cheeky: bool | None
    """Only cheeky words, funniest first, and never a slur."""
    offensive: Literal["hide", "no-slurs", "show", "only"] | None
    """What to do with offensive words [default: hide in the default dictionary]."""


class CheckOptions(TypedDict, total=False):
    play: bool | None
    """Give one verdict on all the words, as a judge does, without naming a bad one."""
    nearest: bool | None
    """Offer the nearest words for one that is invalid [default: on a terminal]."""
    show: Literal["word", "shown", "spellings", "length", "score", "bingo", "leave", "alphagram", "anagrams", "hooks", "ways", "probability", "rank", "commonness", "definition", "rule", "change", "pieces", "paint", "rack", "chance", "valid"] | Iterable[Literal["word", "shown", "spellings", "length", "score", "bingo", "leave", "alphagram", "anagrams", "hooks", "ways", "probability", "rank", "commonness", "definition", "rule", "change", "pieces", "paint", "rack", "chance", "valid"]]
    """The columns after the verdict, or more fields in JSON."""
    probability_blanks: int | None
    """The most blanks in a draw, for probability and rank [default: all in the bag]."""
    offensive: Literal["hide", "no-slurs", "show", "only"] | None
    """Taken as in other commands, but a check never hides a word."""
    names: bool | None
    """Count proper names as words."""
    informal: bool | None
    """Count informal words such as LOL."""
    tiles: Path | None
    """The tile set, if not the dictionary's own."""


class DesignOptions(TypedDict, total=False):
    file: File | Iterable[File]
    """A file with one word or phrase a line."""
    theme: str | None
    """Spell as many sayings of a theme as the blocks can, above all the best known. There are 12 blocks unless `blocks` or `faces` says otherwise."""
    faces: int | str | range | None
    """The faces of every block, or of each in turn: 4,4,6 or 1..14 [default: 6]."""
    blocks: int | None
    """Spell as many as this many blocks can [default: the fewest blocks that spell all]."""
    keep: str | Iterable[str]
    """The faces already on a block, such as AB; give it once for each such block."""
    in_order: bool | None
    """The blocks stay in place, as on a word lock or a rod."""
    turn: bool | None
    """Also use what a face reads as upside down: W and M, V and A, P and d, 6 and 9."""
    quarter_turns: bool | None
    """As `turn`, and also on its side: N and Z, C and U, H and I."""
    turn_table: File | None
    """As `turn`, with your own table: one pair a line, such as 'W M' or 'N Z 90'."""
    lettering: Literal["capitals", "lower"] | None
    """How the blocks are painted, however they are typed [default: capitals]."""
    avoid: File | Iterable[File]
    """A list or index of words that the set must not spell, even with a face turned; or 'offensive', to spell as few of the built-in list as the targets allow."""
    avoid_word: str | Iterable[str]
    """One more such word; commas part several."""
    allow_forced: bool | None
    """Put up with those that a target has in its own letters."""
    offensive: Literal["hide", "no-slurs", "show", "only"] | None
    """With 'show', messages name the offensive words that they otherwise count or mask."""
    time: float | None
    """Stop after this long, unless a proof comes first [default: 10, or no limit with `steps`]."""
    steps: int | None
    """Stop after this many steps. The same seed and steps give the same design."""
    seed: int | None
    """Another seed may give another design [default: 0]."""
    tiles: Path | None
    """The tile set, if not the dictionary's own."""


class MatchOptions(TypedDict, total=False):
    distance: int | None
    """Allow this many tiles to be added, dropped or changed. The nearest words come first."""
    sort: Literal["length", "score", "alpha", "common", "probability", "chance", "funny", "natural", "none"] | None
    """The order of results [default: length; natural for phrases, funny for cheeky words]."""
    limit: int | None
    """Stop after this many results."""
    show: Literal["word", "shown", "spellings", "length", "score", "bingo", "leave", "alphagram", "anagrams", "hooks", "ways", "probability", "rank", "commonness", "definition", "rule", "change", "pieces", "paint", "rack", "chance", "valid"] | Iterable[Literal["word", "shown", "spellings", "length", "score", "bingo", "leave", "alphagram", "anagrams", "hooks", "ways", "probability", "rank", "commonness", "definition", "rule", "change", "pieces", "paint", "rack", "chance", "valid"]]
    """The columns after the first, or more fields in JSON."""
    group: Literal["length", "alphagram"] | None
    """Bring results together."""
    exact: bool | None
    """Use every piece."""
    min: int | None
    """The fewest tiles in a word [default: 2, but 1 in phrases]."""
    max: int | None
    """The most tiles in a word."""
    length: int | str | range | None
    """The number of tiles in a word."""
    pattern: str | Iterable[str]
    """Only words that fit a pattern, such as 'C?T*'."""
    not_pattern: str | Iterable[str]
    """Only words that do not fit a pattern."""
    regex: str | Iterable[str]
    """Only words that a regex matches, anywhere and in any case."""
    contains: str | None
    """Only words with all of these tiles; repeats count."""
    without: str | None
    """Only words with none of these tiles."""
    vowels: int | str | range | None
    """The number of vowels."""
    distinct: int | str | range | None
    """The number of different tiles."""
    anagrams: int | str | range | None
    """The number of words with just the same tiles, the word itself included."""
    points: int | str | range | None
    """The score."""
    rank: int | str | range | None
    """The rank by probability among words of the same length, where 1 is likeliest."""
    alphagram_rank: int | str | range | None
    """The rank of the word's alphagram: 1-1000 is the thousand likeliest of each length."""
    front_hooks: str | None
    """Only words that take these tiles in front: S, ? for any, !S for not S, or none."""
    back_hooks: str | None
    """Only words that take these tiles behind."""
    probability_blanks: int | None
    """The most blanks in a draw, for probability and rank [default: all in the bag]."""
    common: bool | None
    """Only everyday words; the same as `commonness ..35`."""
    commonness: int | str | range | None
    """The level of commonness, from 10 (commonest) up."""
    definition: str | None
    """Only words whose definition has this text."""
    in_: Words | Path | Iterable[str] | None
    """Only words that a second dictionary has too."""
    not_in: Words | Path | Iterable[str] | None
    """Only words that a second dictionary lacks."""
    names: bool | None
    """Include proper names [default: only for blocks and anagram]."""
    informal: bool | None
    """Include informal words such as LOL [default: only for blocks and anagram]."""
    cheeky: bool | None
    """Only cheeky words, funniest first, and never a slur."""
    offensive: Literal["hide", "no-slurs", "show", "only"] | None
    """What to do with offensive words [default: hide in the default dictionary]."""
    tiles: Path | None
    """The tile set, if not the dictionary's own."""


class OpenOptions(TypedDict, total=False):
    tiles: Path | None
    """The tile set, by name or as a file; auto takes the list's own letters [default: the index's own, or english]."""
    format: Literal["plain", "tokens", "definitions", "phrases", "counts", "crossword", "csv", "tsv", "json", "listing", "ranked", "hunspell", "kwg"] | None
    """The form of a word list, where its text does not show it."""
    encoding: str | None
    """The encoding of a word list that is not UTF-8, such as latin1."""
    column: str | None
    """The column that holds the words, by its heading or its number from 1."""
    skip: int | None
    """Pass over this many lines at the top of a list."""


class RackOptions(TypedDict, total=False):
    through: str | None
    """Play through tiles on the board: G anywhere in the word, or a pattern such as '??G*' or '?{0,2}G?{0,4}'."""
    sort: Literal["length", "score", "alpha", "common", "probability", "chance", "funny", "natural", "none"] | None
    """The order of results [default: length; natural for phrases, funny for cheeky words]."""
    limit: int | None
    """Stop after this many results."""
    show: Literal["word", "shown", "spellings", "length", "score", "bingo", "leave", "alphagram", "anagrams", "hooks", "ways", "probability", "rank", "commonness", "definition", "rule", "change", "pieces", "paint", "rack", "chance", "valid"] | Iterable[Literal["word", "shown", "spellings", "length", "score", "bingo", "leave", "alphagram", "anagrams", "hooks", "ways", "probability", "rank", "commonness", "definition", "rule", "change", "pieces", "paint", "rack", "chance", "valid"]]
    """The columns after the first, or more fields in JSON."""
    group: Literal["length", "alphagram"] | None
    """Bring results together."""
    exact: bool | None
    """Use every piece."""
    min: int | None
    """The fewest tiles in a word [default: 2, but 1 in phrases]."""
    max: int | None
    """The most tiles in a word."""
    length: int | str | range | None
    """The number of tiles in a word."""
    pattern: str | Iterable[str]
    """Only words that fit a pattern, such as 'C?T*'."""
    not_pattern: str | Iterable[str]
    """Only words that do not fit a pattern."""
    regex: str | Iterable[str]
    """Only words that a regex matches, anywhere and in any case."""
    contains: str | None
    """Only words with all of these tiles; repeats count."""
    without: str | None
    """Only words with none of these tiles."""
    vowels: int | str | range | None
    """The number of vowels."""
    distinct: int | str | range | None
    """The number of different tiles."""
    anagrams: int | str | range | None
    """The number of words with just the same tiles, the word itself included."""
    points: int | str | range | None
    """The score."""
    rank: int | str | range | None
    """The rank by probability among words of the same length, where 1 is likeliest."""
    alphagram_rank: int | str | range | None
    """The rank of the word's alphagram: 1-1000 is the thousand likeliest of each length."""
    front_hooks: str | None
    """Only words that take these tiles in front: S, ? for any, !S for not S, or none."""
    back_hooks: str | None
    """Only words that take these tiles behind."""
    probability_blanks: int | None
    """The most blanks in a draw, for probability and rank [default: all in the bag]."""
    common: bool | None
    """Only everyday words; the same as `commonness ..35`."""
    commonness: int | str | range | None
    """The level of commonness, from 10 (commonest) up."""
    definition: str | None
    """Only words whose definition has this text."""
    in_: Words | Path | Iterable[str] | None
    """Only words that a second dictionary has too."""
    not_in: Words | Path | Iterable[str] | None
    """Only words that a second dictionary lacks."""
    names: bool | None
    """Include proper names [default: only for blocks and anagram]."""
    informal: bool | None
    """Include informal words such as LOL [default: only for blocks and anagram]."""
    cheeky: bool | None
    """Only cheeky words, funniest first, and never a slur."""
    offensive: Literal["hide", "no-slurs", "show", "only"] | None
    """What to do with offensive words [default: hide in the default dictionary]."""
    tiles: Path | None
    """The tile set, if not the dictionary's own."""


class ScoreOptions(TypedDict, total=False):
    number: int | None
    """Score the name of a whole number, in the tile set's language (English or Spanish)."""
    chain: bool | None
    """Go on to score the name of that score, and so on, until one comes again."""
    tiles: Path | None
    """The tile set, if not the dictionary's own."""


class SequenceOptions(TypedDict, total=False):
    terms: int | None
    """How many terms to give [default: 78]."""
    from_: int | None
    """The first n [default: the sequence's offset]."""
    triangle: bool | None
    """Give A123315 as a triangle, one row a line."""
    rows: int | None
    """How many rows of the triangle to give."""


class SolveOptions(TypedDict, total=False):
    sort: Literal["length", "score", "alpha", "common", "probability", "chance", "funny", "natural", "none"] | None
    """The order of results [default: length; natural for phrases, funny for cheeky words]."""
    limit: int | None
    """Stop after this many results."""
    show: Literal["word", "shown", "spellings", "length", "score", "bingo", "leave", "alphagram", "anagrams", "hooks", "ways", "probability", "rank", "commonness", "definition", "rule", "change", "pieces", "paint", "rack", "chance", "valid"] | Iterable[Literal["word", "shown", "spellings", "length", "score", "bingo", "leave", "alphagram", "anagrams", "hooks", "ways", "probability", "rank", "commonness", "definition", "rule", "change", "pieces", "paint", "rack", "chance", "valid"]]
    """The columns after the first, or more fields in JSON."""
    group: Literal["length", "alphagram"] | None
    """Bring results together."""
    exact: bool | None
    """Use every piece."""
    min: int | None
    """The fewest tiles in a word [default: 2, but 1 in phrases]."""
    max: int | None
    """The most tiles in a word."""
    length: int | str | range | None
    """The number of tiles in a word."""
    pattern: str | Iterable[str]
    """Only words that fit a pattern, such as 'C?T*'."""
    not_pattern: str | Iterable[str]
    """Only words that do not fit a pattern."""
    regex: str | Iterable[str]
    """Only words that a regex matches, anywhere and in any case."""
    contains: str | None
    """Only words with all of these tiles; repeats count."""
    without: str | None
    """Only words with none of these tiles."""
    vowels: int | str | range | None
    """The number of vowels."""
    distinct: int | str | range | None
    """The number of different tiles."""
    anagrams: int | str | range | None
    """The number of words with just the same tiles, the word itself included."""
    points: int | str | range | None
    """The score."""
    rank: int | str | range | None
    """The rank by probability among words of the same length, where 1 is likeliest."""
    alphagram_rank: int | str | range | None
    """The rank of the word's alphagram: 1-1000 is the thousand likeliest of each length."""
    front_hooks: str | None
    """Only words that take these tiles in front: S, ? for any, !S for not S, or none."""
    back_hooks: str | None
    """Only words that take these tiles behind."""
    probability_blanks: int | None
    """The most blanks in a draw, for probability and rank [default: all in the bag]."""
    common: bool | None
    """Only everyday words; the same as `commonness ..35`."""
    commonness: int | str | range | None
    """The level of commonness, from 10 (commonest) up."""
    definition: str | None
    """Only words whose definition has this text."""
    in_: Words | Path | Iterable[str] | None
    """Only words that a second dictionary has too."""
    not_in: Words | Path | Iterable[str] | None
    """Only words that a second dictionary lacks."""
    names: bool | None
    """Include proper names [default: only for blocks and anagram]."""
    informal: bool | None
    """Include informal words such as LOL [default: only for blocks and anagram]."""
    cheeky: bool | None
    """Only cheeky words, funniest first, and never a slur."""
    offensive: Literal["hide", "no-slurs", "show", "only"] | None
    """What to do with offensive words [default: hide in the default dictionary]."""
    tiles: Path | None
    """The tile set, if not the dictionary's own."""


class WornOptions(TypedDict, total=False):
    check: str | None
    """Say whether the tiles can be this rack, and if not, why. A space, _ or ? is a blank."""
    words: bool | None
    """List the words that some rack spells, each with the chance that the true one does."""
    seen: str | Iterable[str]
    """Take tiles that are known to be elsewhere out of the bag."""
    sort: Literal["length", "score", "alpha", "common", "probability", "chance", "funny", "natural", "none"] | None
    """The order of results [default: length; natural for phrases, funny for cheeky words]."""
    limit: int | None
    """Stop after this many results."""
    show: Literal["word", "shown", "spellings", "length", "score", "bingo", "leave", "alphagram", "anagrams", "hooks", "ways", "probability", "rank", "commonness", "definition", "rule", "change", "pieces", "paint", "rack", "chance", "valid"] | Iterable[Literal["word", "shown", "spellings", "length", "score", "bingo", "leave", "alphagram", "anagrams", "hooks", "ways", "probability", "rank", "commonness", "definition", "rule", "change", "pieces", "paint", "rack", "chance", "valid"]]
    """The columns after the first, or more fields in JSON."""
    group: Literal["length", "alphagram"] | None
    """Bring results together."""
    all: bool | None
    """On a terminal, list every result, not only one screen of them."""
    exact: bool | None
    """Use every piece."""
    min: int | None
    """The fewest tiles in a word [default: 2, but 1 in phrases]."""
    max: int | None
    """The most tiles in a word."""
    length: int | str | range | None
    """The number of tiles in a word."""
    pattern: str | Iterable[str]
    """Only words that fit a pattern, such as 'C?T*'."""
    not_pattern: str | Iterable[str]
    """Only words that do not fit a pattern."""
    regex: str | Iterable[str]
    """Only words that a regex matches, anywhere and in any case."""
    contains: str | None
    """Only words with all of these tiles; repeats count."""
    without: str | None
    """Only words with none of these tiles."""
    vowels: int | str | range | None
    """The number of vowels."""
    distinct: int | str | range | None
    """The number of different tiles."""
    anagrams: int | str | range | None
    """The number of words with just the same tiles, the word itself included."""
    points: int | str | range | None
    """The score."""
    rank: int | str | range | None
    """The rank by probability among words of the same length, where 1 is likeliest."""
    alphagram_rank: int | str | range | None
    """The rank of the word's alphagram: 1-1000 is the thousand likeliest of each length."""
    front_hooks: str | None
    """Only words that take these tiles in front: S, ? for any, !S for not S, or none."""
    back_hooks: str | None
    """Only words that take these tiles behind."""
    probability_blanks: int | None
    """The most blanks in a draw, for probability and rank [default: all in the bag]."""
    common: bool | None
    """Only everyday words; the same as `commonness ..35`."""
    commonness: int | str | range | None
    """The level of commonness, from 10 (commonest) up."""
    definition: str | None
    """Only words whose definition has this text."""
    in_: Words | Path | Iterable[str] | None
    """Only words that a second dictionary has too."""
    not_in: Words | Path | Iterable[str] | None
    """Only words that a second dictionary lacks."""
    names: bool | None
    """Include proper names [default: only for blocks and anagram]."""
    informal: bool | None
    """Include informal words such as LOL [default: only for blocks and anagram]."""
    cheeky: bool | None
    """Only cheeky words, funniest first, and never a slur."""
    offensive: Literal["hide", "no-slurs", "show", "only"] | None
    """What to do with offensive words [default: hide in the default dictionary]."""
    tiles: Path | None
    """The tile set, if not the dictionary's own."""
