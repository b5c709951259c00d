"""Runs the suites. Each is a file in suites/ with a docstring, which is its title, and a function run(bench)."""

import argparse
import importlib
import os
import tempfile
from pathlib import Path

from harness import Bench


def cpu_name() -> str:
    lines = Path("/proc/cpuinfo").read_text().splitlines()
    fields = {key.strip(): value.strip() for key, _, value in (line.partition(":") for line in lines)}
    vectors = [flag for flag in ("avx2", "avx512f", "asimd") if flag in " ".join(fields.values()).split()]
    return f"{fields.get('model name', 'unknown CPU')} (family {fields.get('cpu family', '?')}; {', '.join(vectors)})"


def main() -> None:
    known = sorted(path.stem for path in (Path(__file__).parent / "suites").glob("*.py"))
    parser = argparse.ArgumentParser(prog="scripts/bench")
    parser.add_argument("suites", nargs="*", metavar="SUITE", help=f"any of {', '.join(known)} (default: all)")
    parser.add_argument("--only", default="", metavar="TEXT", help="only the rows whose title holds TEXT")
    parser.add_argument("--beside", type=Path, metavar="PROGRAM",
                        help="compare with another build of semo, and not with the baselines")
    arguments = parser.parse_args()
    if unknown := set(arguments.suites) - set(known):
        parser.error(f"no suite {', '.join(sorted(unknown))}; the suites are {', '.join(known)}")

    print(f"{cpu_name()}, {len(os.sched_getaffinity(0))} cores")
    missed: list[str] = []
    for name in arguments.suites or known:
        suite = importlib.import_module(f"suites.{name}")
        print(f"\n## {suite.__doc__}\n\n| Work | semo | Beside | Ratio |\n|---|---|---|---|", flush=True)
        with tempfile.TemporaryDirectory(prefix="semo-bench-") as scratch:
            bench = Bench(Path(scratch), arguments.only, arguments.beside)
            suite.run(bench)
            missed += bench.missed
    print(f"\nGoals missed: {'; '.join(missed) or 'none'}")


if __name__ == "__main__":
    main()
