"""What can these pieces spell? Words from letter blocks, dice and racks of tiles.

>>> import spellable
>>> spellable.english().rack("XOBEKU?", exact=True).shown()
['jUKEBOX']
"""

import os

from . import _native
from ._native import Results
from .dictionary import Dictionary, build, english, from_bytes, from_words, open
from .errors import Error
from .records import Design, Found, Record, Score, Term

__version__ = _native.VERSION
__all__ = [
    "Design",
    "Dictionary",
    "Error",
    "Found",
    "Record",
    "Results",
    "Score",
    "Term",
    "build",
    "english",
    "from_bytes",
    "from_words",
    "open",
]

if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_native.after_fork)
