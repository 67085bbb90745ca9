"""The command line."""

import argparse
import sys
from collections.abc import Sequence

from gridlib.errors import InputError

__all__: list[str] = []


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="gridlib")
    commands = parser.add_subparsers(required=True, dest="command")
    commands.add_parser("refresh").add_argument("names", nargs="*")
    options = parser.parse_args(argv)
    from gridlib.course.refresh import refresh

    try:
        refresh(options.names)
    except InputError as error:
        print(f"gridlib: {error}", file=sys.stderr)
        return 1
    return 0
