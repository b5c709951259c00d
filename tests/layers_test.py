"""The rules of docs/architecture.md."""

import re
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PROBLEMS = [folder.name for folder in (ROOT / "core/problems").iterdir() if folder.is_dir()]


def lines_matching(pattern, *folders):
    files = [path for folder in folders for path in (ROOT / folder).rglob("*") if path.is_file()]
    assert files, folders
    return [f"{path.relative_to(ROOT)}: {line}" for path in files
            for line in path.read_text(encoding="utf-8").splitlines() if re.search(pattern, line)]


class Layers(unittest.TestCase):
    def test_the_library_never_includes_the_program(self):
        self.assertEqual(lines_matching(r'#include [<"](core|platform|cli)/', "src", "include"), [])

    def test_problems_never_include_each_other(self):
        self.assertGreaterEqual(len(PROBLEMS), 4)
        for problem in PROBLEMS:
            others = "|".join(other for other in PROBLEMS if other != problem)
            self.assertEqual(lines_matching(rf"#include .*/({others})[/.]", f"src/{problem}",
                                            f"core/problems/{problem}"), [])

    def test_shared_code_never_names_a_problem(self):
        shared = [path for path in (ROOT / "core").iterdir() if path.is_dir() and path.name != "problems"]
        self.assertEqual(lines_matching(rf"(?i)\b({'|'.join(PROBLEMS)})\b", "src/kernel", "platform", *shared), [])

    def test_only_the_seam_calls_the_operating_system(self):
        system_header = r"#include <(?!hwy/|fmt/|gmp|utf8proc|iconv|cpuid)[^>]*\.h>"
        self.assertEqual([line for line in lines_matching(rf'{system_header}|"/(proc|sys)/', "src", "include", "core",
                                                          "cli")
                          if re.match(r"\S*\.[ch]pp:", line)
                          and not line.startswith("src/kernel/machine.")], [])


if __name__ == "__main__":
    unittest.main()
