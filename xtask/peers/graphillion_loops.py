"""Prints the number of Hamiltonian cycles of the edge list on its input, by Graphillion."""

import sys

from graphillion import GraphSet


def loops(lines: list[str]) -> int:
    """The edges come layer by layer, so Graphillion is told to keep their order."""
    edges: list[tuple[int, ...]] = [tuple(map(int, line.split())) for line in lines]
    GraphSet.set_universe(edges, traversal="as-is")
    return int(GraphSet.cycles(is_hamilton=True).len())


if __name__ == "__main__":
    print(loops(sys.stdin.readlines()))
