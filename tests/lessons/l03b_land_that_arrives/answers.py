from tests.lessons.answer_kit import edit

MEMBERS = """
def largest_each_day(arrivals):
    island, best = {}, [0]
    for r, c in arrivals:
        island[r, c] = [(r, c)]
        for s in [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]:
            if s in island and island[s] is not island[r, c]:
                few, many = sorted([island[s], island[r, c]], key=len)
                many += few
                for each in few:
                    island[each] = many
        best.append(max(best[-1], len(island[r, c])))
    return best[1:]
"""

LINKS = """
def largest_each_day(arrivals):
    link, size, best = {}, {}, [0]
    def find(s):
        while link[s] != s:
            s = link[s]
        return s
    for new in arrivals:
        link[new], size[new] = new, 1
        r, c = new
        for s in [(r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)]:
            if s in link and find(s) != find(new):
                a, b = find(s), find(new)
                if size[a] > size[b]:
                    a, b = b, a
                link[a] = b
                size[b] += size[a]
        best.append(max(best[-1], size[find(new)]))
    return best[1:]
"""

HALVING = """
from bisect import bisect_left
from gridlib import EIGHT, FOUR
def first_crossing(height, width, arrivals):
    def crossed(day):
        land = set(arrivals[:day])
        todo = [(r, c) for r, c in land if c == 0]
        land -= set(todo)
        for r, c in todo:
            for a, b in FOUR:
                if (r + a, c + b) in land:
                    land.remove((r + a, c + b))
                    todo.append((r + a, c + b))
        return any(c == width - 1 for r, c in todo)
    day = bisect_left(range(len(arrivals) + 1), True, key=crossed)
    return day if day <= len(arrivals) else -1
"""

SPANS = """
def first_crossing(height, width, arrivals):
    up, span = {}, {}
    def root(s):
        while up[s] != s:
            up[s] = up[up[s]]
            s = up[s]
        return s
    for i, (r, c) in enumerate(arrivals):
        up[r, c], span[r, c] = (r, c), (c, c)
        for s in [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]:
            if s in up:
                a, b = root((r, c)), root(s)
                up[a] = b
                span[b] = min(span[a][0], span[b][0]), max(span[a][1], span[b][1])
        if span[root((r, c))] == (0, width - 1):
            return i + 1
    return -1
"""

BY_SIZE = """
def groups_each_day(towns, roads):
    up, size, counts = {t: t for t in range(towns)}, dict.fromkeys(range(towns), 1), []
    def root(t):
        while up[t] != t:
            t = up[t]
        return t
    for x, y in roads:
        a, b = sorted([root(x), root(y)], key=size.get)
        if a != b:
            up[a] = b
            size[b] += size.pop(a)
        counts.append(len(size))
    return counts
"""

COMPRESSED = """
def groups_each_day(towns, roads):
    up, counts = list(range(towns)), []
    def root(t):
        if up[t] != t:
            up[t] = root(up[t])
        return up[t]
    for x, y in roads:
        towns -= root(x) != root(y)
        up[root(x)] = root(y)
        counts.append(towns)
    return counts
"""

EACH_DAY = "day = next((d for d in range(len(arrivals) + 1) if crossed(d)), 10**9)"
HALVES = "day = bisect_left(range(len(arrivals) + 1), True, key=crossed)"

SORTED = "sorted([root(x), root(y)], key=size.get)"

FILLED = """
def same_island(arrivals, a, b):
    left, island = set(arrivals) - {a}, [a]
    for r, c in island:
        near = left & {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)}
        left -= near
        island += near
    return b in island
"""

RIGHT = {
    "same_island": [FILLED],
    "largest_each_day": [MEMBERS, LINKS],
    "first_crossing": [HALVING, SPANS],
    "groups_each_day": [BY_SIZE, COMPRESSED],
}

WRONG = {
    ("first_crossing", "gives-up"): [edit(SPANS, "enumerate(arrivals", "enumerate(arrivals[:9999]")],
    ("same_island", "gives-up"): [edit(FILLED, "b in island", "b in island[:999]")],
    ("largest_each_day", "capped"): [edit(LINKS, "size[find(new)]", "min(999, size[find(new)])")],
    ("largest_each_day", None): [edit(MEMBERS, "max(best[-1], len(island[r, c]))", "len(island[r, c])")],
    ("largest_each_day", "size-without-find"): [
        edit(LINKS, "size[find(new)]", "size[new]"),
        edit(LINKS, "max(best[-1], size[find(new)])", "size[new] if size[new] > best[-1] else best[-1]"),
    ],
    ("first_crossing", "days-from-zero"): [edit(SPANS, "i + 1", "i"), edit(HALVING, "return day", "return day - 1")],
    ("first_crossing", "islands-joined-diagonally"): [
        edit(HALVING, "in FOUR", "in EIGHT"),
        edit(SPANS, "(r, c + 1)]", "(r, c + 1), (r - 1, c - 1), (r - 1, c + 1), (r + 1, c - 1), (r + 1, c + 1)]"),
    ],
    ("first_crossing", "rows-columns-swapped"): [
        edit(SPANS, "(c, c)", "(r, r)", "width - 1", "height - 1"),
        edit(HALVING, "if c == 0", "if r == 0", "c == width", "r == height"),
    ],
    ("first_crossing", "too-slow"): [
        edit(HALVING, HALVES, EACH_DAY),
        edit(SPANS, "span[root((r, c))] == (0, width - 1)", "(0, width - 1) in [span[root(s)] for s in up]"),
    ],
    ("first_crossing", "no-way-value"): [edit(SPANS, "return -1", "return None")],
    ("groups_each_day", "every-road-merges"): [
        edit(COMPRESSED, "-= root(x) != root(y)", "-= 1"),
        edit(BY_SIZE, "append(len(size))", "append(towns - len(counts) - 1)"),
    ],
    ("groups_each_day", "too-slow"): [
        edit(BY_SIZE, SORTED, "root(x), root(y)"),
        edit(BY_SIZE, SORTED, "root(y), root(x)"),
    ],
}
