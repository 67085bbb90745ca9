"""What the text of a program says about its variables: which are a row and a column, and how a list is emptied."""

import ast
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field


@dataclass
class Usage:
    pairs: dict[tuple[str, str], set[str]] = field(default_factory=dict)  # (row, column): the tables that they index
    triples: dict[str, tuple[str, ...]] = field(default_factory=dict)  # a table of three dimensions: its indices
    tuples: list[tuple[str, ...]] = field(default_factory=list)  # names that stand together, as in `r, c, used`
    leaves: dict[str, str] = field(default_factory=dict)  # which item leaves a collection: "first", "last" or "least"
    has_flat_squares: bool = False  # a square is sometimes r * width + c


def usage_in(functions: Iterable[ast.AST]) -> Usage:
    usage = Usage()
    keys: list[tuple[str, tuple[str, str]]] = []
    for node in nodes_in(functions):
        match node:
            case ast.Subscript():
                table, indices = indexed(node)
                names = tuple(_leftmost(index) for index in indices)
                if len(names) == 3:
                    usage.triples[table] = names
                if len(names) == 2 and all(names) and names[0] != names[1]:
                    if isinstance(node.slice, ast.Tuple):
                        keys.append((table, (names[0], names[1])))
                    else:
                        usage.pairs.setdefault((names[0], names[1]), set()).add(table)
                if re.fullmatch(r"\w+ \* \w+ \+ \w+", ast.unparse(node.slice)):
                    usage.has_flat_squares = True
            case ast.Tuple():
                if all(names := tuple(_parts(node))):
                    usage.tuples.append(names)
            case ast.Call(function, args):
                called, first = name_of(function).split(".")[-1], name_of(args[0]) if args else ""
                owner = name_of(function).rpartition(".")[0]
                usage.has_flat_squares |= called == "divmod"
                if called == "heappop":
                    usage.leaves[first] = "least"
                elif called == "popleft" or (called == "pop" and args and ast.unparse(args[0]) == "0"):
                    usage.leaves[owner] = "first"
                elif called == "pop" and (not args or ast.unparse(args[0]) == "-1"):
                    usage.leaves.setdefault(owner, "last")
    # `grid[y][x]` has the row first for certain. A dict's key, as in `seen[x, y]`, need not.
    is_x_the_column = any("y" in row and "x" in column for row, column in usage.pairs)
    for table, (one, other) in keys:
        is_swapped = (other, one) in usage.pairs or (is_x_the_column and "x" in one and "y" in other)
        usage.pairs.setdefault((other, one) if is_swapped else (one, other), set()).add(table)
    return usage


def nodes_in(functions: Iterable[ast.AST]) -> list[ast.AST]:
    """Of `table[r][c]` only the whole, and not `table[r]` too."""
    nodes = [node for function in functions for node in ast.walk(function)]
    inner = {node.value for node in nodes if isinstance(node, ast.Subscript)}
    return [node for node in nodes if not (isinstance(node, ast.Subscript) and node in inner)]


def usual_pairs(names: Iterable[str], is_x_the_row: bool) -> Iterator[tuple[str, str]]:
    """Names that are a row and a column by custom.

    >>> list(usual_pairs(["r", "c", "dr", "dc", "new_row", "new_col", "x2", "y2"], False))
    [('r', 'c'), ('new_row', 'new_col'), ('y2', 'x2')]
    """
    names = list(names)
    customs = [("r", "c"), ("rr", "cc"), ("row", "col"), ("row", "column"), ("x", "y") if is_x_the_row else ("y", "x")]
    for name in names:
        for row, column in customs:
            match = re.fullmatch(rf"((?!d)[a-z]?|(?!d)\w+[_.]){row}(\d?|_\w+)", name)
            if match and (other := match[1] + column + match[2]) in names:
                yield name, other
                break


def name_of(node: ast.AST | None) -> str:
    """`seen` or `self.seen`, and otherwise ""."""
    if isinstance(node, ast.Attribute):
        return f"{name_of(node.value)}.{node.attr}"
    return node.id if isinstance(node, ast.Name) else ""


def indexed(node: ast.expr) -> tuple[str, list[ast.expr]]:
    """The name and the indices of `table[r][c]` or `table[r, c]`."""
    if not isinstance(node, ast.Subscript):
        return name_of(node), []
    name, before = indexed(node.value)
    return name, before + (node.slice.elts if isinstance(node.slice, ast.Tuple) else [node.slice])


def _leftmost(node: ast.expr) -> str:
    return (
        _leftmost(node.left)
        if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Add | ast.Sub)
        else name_of(node)
    )


def _parts(node: ast.expr) -> Iterator[str]:
    if isinstance(node, ast.Tuple):
        for part in node.elts:
            yield from _parts(part)
    else:
        yield name_of(node)
