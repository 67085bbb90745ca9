"""The errors that beginners meet most, each in a sentence that is true whenever Python says it."""

import re

KEY = (
    "A `{0}` cannot be a key of a dict or an item of a set, even inside a tuple, so it cannot be part of a state. "
    "Python finds a key by its hash, which is computed from its contents, and a `{0}`'s contents can change. "
)
# Python's words, as a pattern, and ours. {0} and {1} are what the pattern's groups matched.
SENTENCES = {
    r"AskedForInput": "Nobody can type an answer during a check. All that your function needs is in its arguments.",
    r"IndexError: pop from": "The collection was empty, so there was nothing to pop.",
    r"IndexError: .*(?:out of range|out of bounds)": "An index is past the end, or before the start. With `n` items, "
    "the first is 0 and the last is `n - 1`. A negative index counts back from the end, as far as `-n`.",
    r"KeyError": "That key is not there. If it should be, find out why it was never added. If not, test with `in`.",
    r"NameError: name '(\w+)' is not defined": "Nothing is called `{0}`. Is it misspelt, or is its import missing, "
    "or has the cell that defines it not been run?",
    r"UnboundLocalError: .*?'(\w+)'": "`{0}` is read before this function has given it a value. A name that a "
    "function assigns anywhere is a local variable, unless it says `nonlocal` or `global`.",
    r"RecursionError": "The recursion went deeper than Python allows. Either it "
    "never reaches a base case, or it needs to be a loop with a stack or a queue.",
    r"TypeError: .*unhashable type: '(set)'": KEY + "Use `frozenset(items)`, which is a set that cannot change.",
    r"TypeError: .*unhashable type: '(dict)'": KEY + "Use `frozenset(items.items())`, which cannot change.",
    r"TypeError: .*unhashable type: '(?:\w+\.)?(list|deque|ndarray)'": KEY + "Use `tuple(items)`, which cannot change.",
    r"TypeError: ([\w.<>]+)\(\) (?:missing \d+ required|takes .* positional argument)": "The call does not give one "
    "argument for each parameter of the function.",
    r"TypeError: 'str' object does not support item assignment": "A string cannot be changed. Make a list of it, "
    "as in `[list(row) for row in grid]`, or keep the visited squares in a set.",
    r"TypeError: 'tuple' object does not support item assignment": "A tuple cannot be changed. Make a new one.",
    r"(?:Type|Attribute)Error: .*NoneType": "A value here is `None`. A function gives that when it ends without "
    "a `return`, and so do `.append` and `.sort`, and a search that finds no path.",
    r"TypeError: cannot unpack non-iterable (\w+)": "The line unpacks a value into several names, "
    "but the value is a single `{0}`.",
    r"ValueError: (?:too many|not enough) values to unpack": "The line unpacks a value into several names, "
    "but the value has a different number of parts.",
    r"TypeError: '(int|float|bool)' object is not (?:subscriptable|iterable)": "The line needs a value with "
    "parts, such as a square or a list, but has a single `{0}`.",
    r"TypeError: (?:list|string|tuple) indices must be integers.*tuple": "A square cannot be an index of a list or "
    "a string. Write `grid[r][c]`, one index at a time.",
    r"TypeError: (?:list|string|tuple) indices must be integers.*float": "An index must be an `int`. "
    "`/` always gives a float, and `//` rounds down.",
    r"TypeError: '(\w+)' object is not callable": "Round brackets call a function, and this is a `{0}`. "
    "Square brackets pick an item. Has a variable taken a function's name?",
    r"TypeError: '(?:builtin_function_or_method|function|method)' object is not": "This is a function that has not "
    "been called. It needs round brackets.",
    r"TypeError: '[<>]=?' not supported between instances of '(\w+)' and '(\w+)'": "Python cannot put `{0}` and "
    "`{1}` in order. Tuples, in a heap too, are compared by their later parts when the first ones tie.",
    r"TypeError: (?:can only concatenate str|unsupported operand.*'(?:int|float)' and 'str')": "A number and a string "
    "cannot be added. `int(...)` turns a digit into a number.",
    r"ValueError: (min|max)\(\).*empty": "`{0}` was given nothing to choose from.",
    r"RuntimeError: .*(?:changed size|mutated) during iteration": "A loop changes the collection that it is looping "
    "over. Loop over a copy, such as `list(...)` makes.",
    r"AttributeError: 'list' object has no attribute '(?:popleft|appendleft)'": "Only a `deque` has that.",
    r"AttributeError: '(?:list|dict)' object has no attribute 'add'": "Only a set has `.add`. "
    "An empty one is `set()`, since `{{}}` is a dict.",
    r"ValueError: The truth value of an array": "`and`, `or`, `not` and `if` need one `True` or `False`, not an array. "
    "Use `&`, `|` and `~`, with each test in its own brackets, as in `(a > 0) & (a < 9)`, or use `.any()`.",
}


def in_plain_words(error: BaseException) -> str:
    """
    >>> in_plain_words(ValueError("max() arg is an empty sequence"))
    '`max` was given nothing to choose from.'
    """
    said = f"{type(error).__name__}: {error}"
    return next((ours.format(*m.groups()) for theirs, ours in SENTENCES.items() if (m := re.match(theirs, said))), "")
