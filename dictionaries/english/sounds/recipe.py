"""Writes pronunciations.txt: the familiar words, each letter aligned with its sound.

Usage: python3 recipe.py cmudict.dict

A word is cut into graphemes, such as PH or IGH, by the cheapest path through its letters
and its phonemes together. A word that no path explains, such as an abbreviation, is left out.
"""

import re
import sys
from functools import cache
from pathlib import Path

HERE = Path(__file__).parent
HEADER = "# spellable pronunciations, form 1\n"

# A respelling of a word rarer than this, on SCOWL's scale, would not be recognised.
RAREST = 55

# One symbol for each phoneme, or pair that one letter can stand for. README.md lists them.
SYMBOLS = {
    "AE": "a", "EH": "e", "IH": "i", "AA": "o", "AH": "u", "AH0": "@", "UH": "V", "AO": "Q",
    "EY": "A", "IY": "E", "AY": "I", "OW": "O", "UW": "W", "AW": "&", "OY": "Y",
    "ER": "R", "ER0": "X", "CH": "C", "SH": "S", "TH": "T", "DH": "D", "NG": "G", "ZH": "Z",
    "JH": "j", "HH": "h", **{letter.upper(): letter for letter in "bdfgklmnprstvwyz"},
}  # fmt: skip
PAIRS = {
    "yW": "U", "y@": "H", "yV": "H", "yX": "J", "wu": "1", "ks": "x", "gz": "q", "kS": "K",
    "ts": "3", "@l": "L", "@m": "M", "@n": "N",
}  # fmt: skip
VOWELS = "aeiou@VQAEIOW&Y"
VOWEL_PAIRS = "ae ai ay au ea ee ei ey ie oa oe oi oo ou ow ue ui"
SILENT, LENGTHENING, SAME_GRAPHEME, AS_WRITTEN = "-", "=", "+", "."

# Each line is a cost, then graphemes with the sounds that they make at that cost.
GRAPHEMES = f"""
1 b:b c:ks d:d f:f g:gj h:h j:j k:k l:l m:m n:nG p:p q:k r:r s:sz t:t v:v w:w x:xq y:y z:z
1 bb:b cc:k dd:d ff:f gg:g ll:l mm:m nn:n pp:p rr:r ss:s tt:t zz:z
1 ck:k ch:CkS tch:C sh:S th:TD ph:f gh:fg wh:w ng:G dg:j
1 a:aA@oQe e:eE@i i:iI@E o:oO@uQW u:uUW@VHw y:iIE
1 ai:Ae ay:A ea:EeA ee:E ei:EAI ey:EA ie:EI oa:OQ oe:O oi:Y oy:Y oo:WV ou:&uWQV@O ow:O&
1 ue:WU ui:Wi au:Qo aw:Qo ew:WU eu:WU igh:I eigh:AI aigh:A augh:Qo ough:OWQo& eau:OU
1 er:RX ir:RX ur:RXJ or:RX ar:X ear:R our:RX yr:RX err:RX urr:RX arr:X orr:RX irr:RX
2 sc:s ti:SC ci:S si:SZ ssi:S gi:j qu:k gu:g rh:r cq:k ss:Sz zz:s gg:j th:t sch:S
2 eye:I ye:I uy:I ah:oa@ oh:O eo:E io:@ ia:@ iou:@ eou:@ ieu:WU re:X ure:XJ
2 l:L e:-
3 c:SC d:jt f:v g:Z j:hy s:SZ t:CS x:zK z:sZ3 zz:3 i:y e:y m:M n:N r:X o:1 ph:v gh:- ue:-
4 b:- c:- d:- g:- h:- k:- l:- m:- n:- p:- s:- t:- w:- th:- ch:- a:- i:- o:- u:-
4 {" ".join(f"{letter}:{VOWELS}" for letter in "aeiouy")}
4 {" ".join(f"{pair}:{VOWELS}" for pair in VOWEL_PAIRS.split())}
"""


def grapheme_costs() -> dict[str, dict[str, int]]:
    """For each grapheme, the cost of each sound."""
    costs: dict[str, dict[str, int]] = {}
    for line in GRAPHEMES.strip().splitlines():
        cost, *entries = line.split()
        for entry in entries:
            letters, sounds = entry.split(":")
            for sound in sounds:
                costs.setdefault(letters, {}).setdefault(sound, int(cost))
    return costs


COSTS = grapheme_costs()
Alignment = tuple[tuple[str, str], ...]


def symbols_of(phonemes: list[str]) -> str:
    sounds = "".join(SYMBOLS.get(phoneme) or SYMBOLS[phoneme.rstrip("012")] for phoneme in phonemes)
    # The only vowel of a word is never quite a schwa: WAS is WUZ.
    is_one_syllable = sum(phoneme[-1].isdigit() for phoneme in phonemes) == 1
    return sounds.replace("@", "u") if is_one_syllable else sounds


def align(word: str, sounds: str) -> Alignment | None:
    """Each grapheme of the word with its sound."""

    @cache
    def rest(letter: int, sound: int) -> tuple[int, Alignment] | None:
        if letter == len(word):
            return (0, ()) if sound == len(sounds) else None
        one, two = sounds[sound : sound + 1], PAIRS.get(sounds[sound : sound + 2], "")
        best = None
        for end in range(min(letter + 4, len(word)), letter, -1):
            grapheme = word[letter:end]
            costs = COSTS.get(grapheme, {})
            for symbol, used in ((one, 1), (two, 2), (SILENT, 0)):
                if symbol in costs and (after := rest(end, sound + used)):
                    cost = costs[symbol] + after[0]
                    if best is None or cost < best[0]:
                        best = (cost, ((grapheme, symbol), *after[1]))
        return best

    found = rest(0, 0)
    return found[1] if found else None


def is_lengthening(before: Alignment) -> bool:
    """Whether a silent E after these graphemes changes how they are read, as in HOPE or DANCE."""
    if before and before[-1] in (("c", "s"), ("g", "j"), ("dg", "j"), ("g", "Z")):
        return True
    if len(before) < 2:
        return False
    (vowel, sound), (_, consonant) = before[-2:]
    is_long = (
        sound in "AEIOU" or (vowel, sound) == ("u", "W") or (consonant == "r" and sound != "o")
    )
    return vowel in tuple("aeiouy") and is_long


def written(alignment: Alignment) -> str:
    """One symbol for each letter."""
    symbols = ""
    for place, (grapheme, sound) in enumerate(alignment):
        if (grapheme, sound) == ("e", SILENT) and is_lengthening(alignment[:place]):
            sound = LENGTHENING
        symbols += AS_WRITTEN if sound == grapheme[0] else sound
        symbols += SAME_GRAPHEME * (len(grapheme) - 1)
    return symbols


def levels() -> dict[str, int]:
    """The commonness of each word of the default dictionary."""
    found = {}
    for line in (HERE.parent / "words.txt").read_text(encoding="utf-8").splitlines():
        level = re.search(r"commonness=(\d+)", line)
        found[line.split("\t")[0].lower()] = int(level[1]) if level else 100
    return found


def main(cmudict: Path) -> None:
    level, entries = levels(), set()
    for line in cmudict.read_text(encoding="utf-8").splitlines():
        headword, *phonemes = line.split("#")[0].split()
        spelling = headword.split("(")[0]
        word = spelling.replace("'", "")
        # Blocks show YOU'RE as YOURE, but WE'LL must not lend its sounds to WELL.
        is_contraction = re.fullmatch(
            r"(\w+n't|(you|they|wh\w+|th\w+|i)'(re|ve|ll|d|s|m))", spelling
        )
        is_wanted = word not in level if is_contraction else level.get(spelling, 100) <= RAREST
        if (
            is_wanted
            and re.fullmatch("[a-z]+", word)
            and (found := align(word, symbols_of(phonemes)))
        ):
            entries.add((len(word), word, written(found)))
    lines = "".join(f"{word} {symbols}\n" for _, word, symbols in sorted(entries))
    (HERE / "pronunciations.txt").write_text(HEADER + lines, encoding="ascii", newline="\n")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
