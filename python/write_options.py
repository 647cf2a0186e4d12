"""Prints spellable/options.py, from the description of the options in the installed package."""

import json
import keyword
import re
from typing import Any

from spellable import _native

HEADER = '''"""The keyword arguments of each job. This file is made by write_options.py."""

from collections.abc import Iterable
from os import PathLike
from typing import Literal, TypedDict

from ._native import Words

Path = str | PathLike[str]
File = Path | bytes | Iterable[str]
"""A path, a file's bytes, or its lines."""'''

TYPES = {
    "flag": "bool",
    "switch": "bool",
    "integer": "int",
    "number": "float",
    "range": "int | str | range",
    "text": "str",
    "path": "Path",
    "file": "File",
    "words": "Words | Path | Iterable[str]",
    "tiles": "Path",
}


def type_of(option: dict[str, Any]) -> str:
    if option["kind"] == "choice":
        one = f"Literal[{', '.join(json.dumps(choice['name']) for choice in option['choices'])}]"
    else:
        one = TYPES[option["kind"]]
    return f"{one} | Iterable[{one}]" if option["repeats"] else f"{one} | None"


def main() -> None:
    print(HEADER)
    for group, options in json.loads(_native.describe()).items():
        print(f"\n\nclass {group.title()}Options(TypedDict, total=False):")
        for option in options:
            # Results count themselves, and only a terminal has a screen to keep to.
            if option["name"] in ("input", "count") or option["name"] == "all" and group != "worn":
                continue
            name = option["name"] + "_" * keyword.iskeyword(option["name"])
            help_text = re.sub(r'(["\\])', r"\\\1", option["help"])
            print(f'    {name}: {type_of(option)}\n    """{help_text}."""')


if __name__ == "__main__":
    main()
