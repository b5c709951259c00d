"""Checking a solution, compiling included"""

import os

from harness import ROOT, Bench, semo

FIXTURES = ROOT / "tests" / "core" / "check" / "fixtures"

# A language, the goal in seconds, and solutions in it.
WRONG = [
    ("C++", 3, ["mountain/negative.cpp", "bridge/memo_one_short.cpp"]),
    ("Python", 3, ["mountain/final_sum.py", "bridge/first_match_only.py", "sierpinski/first_place.py"]),
    ("JavaScript", 3, ["mountain/negative.js", "bridge/same_bridge.js", "sierpinski/module.js"]),
    ("Java", 5, ["mountain/FinalSum.java", "bridge/Letters.java"]),
]
RIGHT = [
    ("C++", 3, ["mountain/macros.cpp", "bridge/*/*/*.cc", "sierpinski/old_names.cpp"]),
    ("Python", 10, ["mountain/tests_and_globals.py", "bridge/whole_file.py", "sierpinski/any_order.py"]),
    ("Java", 20, ["mountain/*/*/*.java", "sierpinski/3158.java"]),
]
# A problem, a solution that is too slow, and its time limit. The goal is four of those.
SLOW = [
    ("mountain", ROOT / "bench" / "fixtures" / "quadratic.cpp", 2),
    ("mountain", ROOT / "bench" / "fixtures" / "quadratic.py", 8),
    ("bridge", FIXTURES / "bridge" / "no_memo.c", 1),
    ("sierpinski", FIXTURES / "sierpinski" / "endless.c", 1),
]


def run(bench: Bench) -> None:
    # A solution is never taken from the cache. Its precompiled headers are, as in any check but a user's first two.
    os.environ["SEMO_CACHE"] = str(bench.scratch / "cache")
    for work, exit_code, rows in (("a failure found and shrunk", 1, WRONG), ("accepted", 0, RIGHT)):
        for language, seconds, patterns in rows:
            for pattern in patterns:
                [path] = FIXTURES.glob(pattern)
                problem = pattern.partition("/")[0]
                command = semo("check", problem, path, "--lang", "en", exit_code=exit_code)
                title = f"{work}: {problem} in {language}"
                for _ in range(2 if language == "C++" and bench.wants(title) else 0):
                    bench.run(command)
                bench.measure(title, command, most_seconds=seconds, expect="failing input" if exit_code else "accepted")
    for problem, path, limit in SLOW:
        bench.measure(f"too slow: {problem}, {path.name}", semo("check", problem, path, "--lang", "en", exit_code=1),
                      most_seconds=4 * limit, expect="time limit", rounds=1)
