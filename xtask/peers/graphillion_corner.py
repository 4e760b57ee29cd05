"""Prints the number of king's routes from a corner of an N×N grid, by Graphillion."""

import sys

from graphillion import GraphSet


def corner_routes(side: int) -> int:
    """A free end is a fixed one on an extra vertex, joined to every cell but the start."""
    extra: int = side * side
    edges: list[tuple[int, int]] = []
    for cell in range(extra):
        row, col = divmod(cell, side)
        if cell > 0:
            edges.append((cell, extra))
        for down, across in ((0, 1), (1, -1), (1, 0), (1, 1)):
            if row + down < side and 0 <= col + across < side:
                edges.append((cell, cell + down * side + across))
    # Row order is far faster than Graphillion's default.
    GraphSet.set_universe(edges, traversal="as-is")
    return int(GraphSet.paths(0, extra, is_hamilton=True).len())


if __name__ == "__main__":
    print(corner_routes(int(sys.argv[1])))
