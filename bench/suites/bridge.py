"""bridge"""

import math
import string
from dataclasses import replace

from harness import Bench, Command, baseline_path, semo
from inputs import bridge_file

PRIME = 10**9 + 7


def run(bench: Bench) -> None:
    def solve(scroll: int, stones: int, *options: str, alphabet: str = "RINGS") -> Command:
        return semo("solve", "bridge", *options, stdin=bridge_file(bench.scratch, scroll, stones, alphabet))

    def beside(label: str, name: str, ours: Command, *words: str, goal: float = 0) -> Command:
        return Command(label, [baseline_path(name), *words], ours.stdin, speedup=goal)

    ours = solve(1000, 10**6, "--mod", str(PRIME)).beating_release(1.5)
    bench.compare("scroll 1,000, bridges 10⁶, mod 10⁹+7", ours, [
        beside("best scalar method", "bridge_scalar", ours, str(PRIME), goal=6),
        replace(beside("textbook table", "bridge_textbook", ours, str(PRIME)), most_rounds=5),
        beside("`bridge::count_mod`", "library_caller", ours, "bridge", str(PRIME)),
    ], rounds=41)

    for title, scroll, modulus, alphabet, goal in (
        ("scroll 1,000, bridges 10⁶, mod 2⁶³−1", 1000, 2**63 - 1, "RINGS", 0),
        ("scroll 20, bridges 10⁶, mod 10⁹+7", 20, PRIME, "RINGS", 2.5),
        ("scroll 3, bridges 10⁶, mod 10⁹+7", 3, PRIME, "RINGS", 0),
        ("scroll 1,000 of 26 letters, bridges 10⁶, mod 10⁹+7", 1000, PRIME, string.ascii_uppercase, 2.5),
    ):
        ours = solve(scroll, 10**6, "--mod", str(modulus), alphabet=alphabet)
        bench.compare(title, ours, [beside("best scalar method", "bridge_scalar", ours, str(modulus), goal=goal)],
                      rounds=41)

    for scroll, rounds in ((20, 9), (1000, 1)):
        ours = solve(scroll, 10**6)
        bench.compare(f"scroll {scroll:,}, bridges 10⁶, exact", ours,
                      [beside("that method on GMP", "bridge_scalar", ours, goal=1)], rounds)

    for letters, spare, goal in ((8000, 0, 0.05), (200_000, 0, 1), (200_000, 50, 1)):
        bench.measure(f"scroll of {letters:,} R's, bridges of {letters + spare:,}, exact",
                      solve(letters, letters + spare, alphabet="R"), most_seconds=goal,
                      expect=str(2 * math.comb(letters + spare, spare)))

    modular = ("--mod", str(PRIME))
    bench.scale("scroll 10⁴, bridges 10⁷, mod 10⁹+7", solve(10**4, 10**6, *modular), solve(10**4, 10**7, *modular), 1)
