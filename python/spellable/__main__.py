"""The `spellable` program."""

import signal
import sys

from . import _native


def main() -> int:
    # Python's own handler would only note the signal, for when the program has ended.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    return _native.run_program(["spellable", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
