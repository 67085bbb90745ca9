"""Write answers as a learner would: as text, with small edits that make them wrong."""

import linecache
from textwrap import dedent


def edit(source, *changes):
    """The source with each (old, new) pair replaced. Every old text must be there."""
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert old in source, f"{old!r} is not in the answer"
        source = source.replace(old, new)
    return source


def define(name, source):
    """The function that this cell would define."""
    source = dedent(source)
    filename = f"<cell {hash(source)}>"
    linecache.cache[filename] = (len(source), None, source.splitlines(keepends=True), filename)
    namespace = {}
    exec(compile(source, filename, "exec"), namespace)
    return namespace[name]
