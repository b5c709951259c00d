"""region: plans, thin regions, ranges and refusals"""

import json
import re
from dataclasses import replace
from typing import Callable

from harness import BUILD, Bench, Command, Word, semo, time_text

PREDICTED = [
    "triangle 27",
    "triangle 17 --by-pairs",
    "hexagon 10",
    "triangle 33 --mod 1000000007",
    "square 16 --by-pairs --mod 1000000",
    "rectangle 2 500000",
    "square 22 --mod 1000000007",
    "square 22 --mod 1000000007 --max-memory 16M",
    "rectangle 12 1000",
    "rectangle 4 30000",
    "rectangle 4 1..10000",
    "rectangle 14 1..500",
    "hexagon 200 --pairs-only",
    "square 1000 --pairs-only --mod 1000000007",
]

RANGES = [
    "rectangle 2 1..100000 --mod 7",
    "rectangle 1..10000 14 --mod 1000000007",
    "parallelogram 12 1..300",
    "rectangle 30 1..10000 --pairs-only --mod 1000000007",
    "rectangle 100 1..10000 --pairs-only --mod 1000000007",
]

REFUSED = [
    "triangle 80",
    "triangle 2000",
    "hexagon 1000000000",
    "triangle 1..80",
    "square 1..2000 --pairs-only",
    "triangle 1..1000000000",
    "rectangle 30 100000",
    "rectangle 2 2000000 --by-pairs",
]


def predictions(bench: Bench) -> None:
    for work in PREDICTED:
        title = f"region `{work}`, against `--plan`"
        if not bench.wants(title):
            continue
        plan = json.loads(bench.run(semo("solve", "region", *work.split(), "--plan", "--json")).output)
        [real] = bench.medians([semo("solve", "region", *work.split())], rounds=3)
        mebibytes = plan["bytes"] / 2**20
        time_ratio, memory_ratio = plan["seconds"] / real.seconds, mebibytes / real.mebibytes
        bench.row(title, real, f"predicted: {time_text(plan['seconds'])}, {mebibytes:.0f} MiB",
                  f"{time_ratio:.2f}× the time, {memory_ratio:.2f}× the memory", "within 3× and 25%",
                  1 / 3 <= time_ratio <= 3 and abs(memory_ratio - 1) <= 0.25)


def thin_regions(bench: Bench) -> None:
    def scale(title: str, words: Callable[[int], list[Word]]) -> None:
        bench.scale(f"region {title}", semo("solve", "region", *words(5000)), semo("solve", "region", *words(50_000)))

    def picture(rows: int, columns: int) -> list[Word]:
        path = bench.scratch / f"strip-{rows}-{columns}.vax"
        path.write_text(("X" * columns + "\n") * rows)
        return ["-f", path]

    # A picture has no recurrence, so these rows time the sweep, the determinant and the product tree.
    modulo: list[Word] = ["--mod", "1000000007"]
    scale("picture of 12 × 50,000, mod 10⁹+7", lambda n: picture(12, n) + modulo)
    scale("picture of 50,000 × 12, mod 10⁹+7", lambda n: picture(n, 12) + modulo)
    scale("picture of 12 × 50,000, pairs only, mod 10⁹+7", lambda n: [*picture(12, n), *modulo, "--pairs-only"])
    scale("picture of 2 × 50,000, exact", lambda n: picture(2, n))
    scale("picture of 4 × 50,000, exact", lambda n: picture(4, n))
    scale("`rectangle 4 500000`, by its recurrence", lambda n: ["rectangle", 4, 10 * n])


def ranges(bench: Bench) -> None:
    for work in RANGES:
        last = semo("solve", "region", *re.sub(r"\d+\.\.", "", work).split(), label="its last term")
        bench.compare(f"region `{work}`", semo("solve", "region", *work.split()),
                      [replace(last, same_answer=False, speedup=1 / 5)], rounds=9)


def refusals(bench: Bench) -> None:
    def refuse(title: str, *words: str) -> None:
        capped = ["prlimit", f"--as={2**30}", str(BUILD / "semo"), "solve", "region", *words]
        bench.measure(f"region {title}, refused in 1 GiB", Command("semo", capped, exit_code=3), most_seconds=1)

    for work in REFUSED:
        refuse(f"`{work}`", *work.split())
    for title, text in [("picture of 4,000,000 cells", ("X" * 2000 + "\n") * 2000),
                        ("picture of 25,000,000 cells", ("X" * 5000 + "\n") * 5000),
                        ("code of 600,006 digits", "benzenoid " + ("3" + "2" * 100_000) * 6)]:
        path = bench.scratch / "huge.vax"
        path.write_text(text)
        refuse(title, "-f", str(path))


def run(bench: Bench) -> None:
    predictions(bench)
    thin_regions(bench)
    ranges(bench)
    refusals(bench)
