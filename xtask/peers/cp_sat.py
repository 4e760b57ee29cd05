"""Solves a Number Mind puzzle with OR-tools CP-SAT on one worker, and looks for a second answer.

Reads hints in the terse form from standard input. Prints the seconds taken, not counting
Python's start or the import, and then the answers found.
"""

import sys
import time

from ortools.sat.python import cp_model


def answers(hints: list[tuple[str, int]]) -> list[str]:
    """Up to two codes that fit."""
    model = cp_model.CpModel()
    holds: list[list[cp_model.IntVar]] = [
        [model.new_bool_var(f"{at}={digit}") for digit in range(10)] for at in range(len(hints[0][0]))
    ]
    for digits in holds:
        model.add_exactly_one(digits)
    for guess, placed in hints:
        model.add(sum(holds[at][int(digit)] for at, digit in enumerate(guess)) == placed)
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    found: list[str] = []
    while len(found) < 2 and solver.solve(model) in (cp_model.OPTIMAL, cp_model.FEASIBLE):
        code: list[int] = [[solver.value(var) for var in digits].index(1) for digits in holds]
        found.append("".join(map(str, code)))
        model.add_bool_or([~holds[at][digit] for at, digit in enumerate(code)])
    return found


def main() -> None:
    pairs: list[list[str]] = [hint.split(":") for hint in sys.stdin.read().split()]
    start: float = time.perf_counter()
    found: list[str] = answers([(guess, int(counts.split(",")[0])) for guess, counts in pairs])
    print(time.perf_counter() - start, *found)


if __name__ == "__main__":
    main()
