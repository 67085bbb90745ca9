"""Diagrams of lesson 07."""

from gridlib.engine.pictures.parts import Board
from gridlib.engine.pictures.scene import Scene
from gridlib.lessons.l07_moves_with_costs.pictures import add_road, road_board


def toll_road() -> Scene:
    """The smallest map on which the first way seen is not the cheapest."""
    roads = {"A": {"C": 5, "B": 1}, "B": {"C": 1}, "C": {}}
    where = {"A": (0, 0), "B": (2, 2), "C": (0, 4)}
    boards = [road_board(roads, where, title) for title in ("Seen first: 5", "Cheapest: 1 + 1")]
    for board, route in zip(boards, ("AC", "ABC")):
        for here, there in zip(route, route[1:]):
            add_road(board, where[here], where[there], "route")
    legend = {"neighbour": "place", "edge": "road, with its price"}
    return Scene("From A to C costs 5 directly, and 2 by way of B.", boards, legend=legend, columns=2)


def both_ends() -> Scene:
    """The deque of 0-1 BFS as a strip of costs, before and after one square is expanded."""
    boards = []
    for title, numbers in (("A square of cost 2 leaves", "22233"), ("A free move and a paid one join", "222333")):
        board = Board(1, 7, title, column_notes={0: "front", len(numbers) - 1: "back"})
        for c, number in enumerate(numbers):
            board.fills[0, c] = "reached" if number == "2" else "frontier"
            board.labels[0, c] = number
        board.marks.append(((0, 0), "current"))
        boards.append(board)
    boards[1].marks.append(((0, 5), "current"))
    legend = {"reached": "cost 2", "frontier": "cost 3", "current": "leaves or joins"}
    return Scene("A 2 leaves the deque; a 2 joins the front and a 3 the back.", boards, legend=legend, columns=2)


FIGURES = {"toll-road": toll_road, "both-ends": both_ends}
