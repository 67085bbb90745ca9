"""What the exercises on the glaze shed share: random sheds, and the shed solved under wrong rules."""

from collections.abc import Callable, Iterable
from functools import cache
from random import Random

from gridlib.engine.checker.trials import Evidence, Trial
from gridlib.shed import rows
from gridlib.shed.rows import fits
from gridlib.shed.shelves import mask_of

Rule = Callable[[int, int], bool]  # (mask, below) -> whether the one may stand on the other
Choices = Callable[[str], Iterable[int]]  # shelf -> the loadings to try

legal = cache(rows.loadings)


def random_shelf(chance: Random, width: int, slots: str = "...x") -> str:
    return "".join(chance.choice(slots) for _ in range(width))


def random_shed(chance: Random) -> list[str]:
    """Small enough that trying every pair of masks, slot by slot, stays within the checker's limit on work."""
    height, width = chance.choice([(2, 3), (2, 4), (2, 5), (3, 3), (3, 4), (3, 4), (4, 3), (4, 4), (5, 2), (5, 3)])
    slots = chance.choice(["...x", "..x", "...xx"])
    return [random_shelf(chance, width, slots) for _ in range(height)]


def tall_shed() -> list[str]:
    """Far too many shelves for brute force, and few enough slots for any method that keeps a table."""
    chance = Random(9)
    return [random_shelf(chance, 6, ".....x") for _ in range(14)]


def best_total(shelves: list[str], rule: Rule = fits, choices: Choices = legal) -> int:
    """The method of lesson 09, with its rules open to change. It is -1 if they allow no loading."""
    table = {0: 0}
    for shelf in shelves:
        under = {mask: [table[below] for below in table if rule(mask, below)] for mask in choices(shelf)}
        table = {mask: max(totals) + mask.bit_count() for mask, totals in under.items() if totals}
    return max(table.values(), default=-1)


def crowded(shelf: str) -> list[int]:
    """Every mask on sound slots, side by side or not."""
    warped = mask_of(shelf, "x")
    return [mask for mask in range(1 << len(shelf)) if not mask & warped]


def greedy_totals(shelves: list[str]) -> set[int]:
    """Every total that filling each shelf in turn can reach, however its ties are broken."""
    ends = {(0, 0)}
    for shelf in shelves:
        before, ends = ends, set()
        for below, total in before:
            allowed = [mask for mask in legal(shelf) if fits(mask, below)]
            most = max(mask.bit_count() for mask in allowed)
            ends |= {(mask, total + most) for mask in allowed if mask.bit_count() == most}
    return {total for _, total in ends}


def is_greedy(evidence: Evidence) -> bool:
    """Every answer is one that greed could give, working always up from the floor or always down to it."""
    return bool(evidence.failures) and any(
        all(trial.got in greedy_totals(trial.args[0][::way]) for trial in evidence.trials) for way in (1, -1)
    )


def _has_a_dead_end(shelves: list[str]) -> bool:
    """Whether some loading leaves no room for any tile on a neighbouring shelf."""
    pairs = [*zip(shelves, shelves[1:]), *zip(shelves[1:], shelves)]
    return any(not any(fits(mask, near) for near in legal(other)[1:]) for one, other in pairs for mask in legal(one))


def never_leaves_a_shelf_empty(evidence: Evidence) -> bool:
    """It fails only where every best loading has an empty shelf, or where `max` would have nothing to choose from."""

    def explained(trial: Trial) -> bool:
        (shelves,) = trial.args
        if isinstance(trial.run.error, ValueError) and _has_a_dead_end(shelves):
            return True
        return trial.kind in ("wrong", "error") and best_total(shelves, choices=lambda s: legal(s)[1:]) < trial.expected

    return any(trial.expected for trial in evidence.failures) and all(map(explained, evidence.failures))


def tries_whole_sheds(evidence: Evidence) -> bool:
    """Right when it ends, but more shelves defeat it even when they have only three slots."""
    if not evidence.only_slow or not evidence.attempt((["..."] * 2,)).right:
        return False
    return evidence.attempt((["...", ".x.", "x.x", "..."] * 8,)).kind == "stopped"
