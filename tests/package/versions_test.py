"""Configuring with libraries that are too old names each one, with both versions. Usage: versions_test.py CMAKE"""
import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

CMAKE = sys.argv.pop(1)
SOURCE = Path(__file__).resolve().parents[2]
OLD_FILES = {
    "hwy/highway.h": "#define HWY_MAJOR 0\n#define HWY_MINOR 16\n#define HWY_PATCH 0\n",
    "CLI/Version.hpp": "#define CLI11_VERSION_MAJOR 1\n#define CLI11_VERSION_MINOR 9\n#define CLI11_VERSION_PATCH 1\n",
    "fmt/core.h": "#define FMT_VERSION 80101\n",
    "nlohmann/json.hpp": "#define NLOHMANN_JSON_VERSION_MAJOR 3\n#define NLOHMANN_JSON_VERSION_MINOR 9 // [1]\n"
                         "#define NLOHMANN_JSON_VERSION_PATCH 1\n",
    "gmp.pc": "Name: gmp\nDescription: old\nVersion: 6.1.2\n",
    "GTestConfig.cmake": "set(GTest_VERSION 1.10.0)\n",
}


class OldDependencies(unittest.TestCase):
    def configure(self, *options):
        with tempfile.TemporaryDirectory() as folder:
            for name, text in OLD_FILES.items():
                Path(folder, name).parent.mkdir(exist_ok=True)
                Path(folder, name).write_text(text)
            places = [f"-DSEMO_{name}_INCLUDE_DIR={folder}" for name in ("HIGHWAY", "CLI11", "FMT", "JSON")]
            done = subprocess.run(
                [CMAKE, "-S", SOURCE, "-B", f"{folder}/build", "-G", "Ninja", f"-DGTest_DIR={folder}", *places,
                 *(option.format(folder) for option in options)],
                env={**os.environ, "PKG_CONFIG_PATH": folder}, capture_output=True, encoding="utf-8")
        return done.returncode, " ".join(done.stderr.split())

    def test_are_all_named_in_one_run(self):
        status, said = self.configure("-DSEMO_BUILD_TESTS=ON", "-DSEMO_UTF8PROC_INCLUDE_DIR={}")
        self.assertNotEqual(status, 0)
        for name, least, found in [("Highway", "1.0.3", "0.16.0"), ("CLI11", "2.1", "1.9.1"), ("fmt", "9.1", "8.1.1"),
                                   ("nlohmann-json", "3.11", "3.9.1"), ("GMP", "6.2", "6.1.2"),
                                   ("GoogleTest", "1.12", "1.10.0"), ("utf8proc", "2.8", "none")]:
            self.assertIn(f"semo needs {name} {least} or later, and found {found}.", said)

    def test_can_be_tried_anyway(self):
        status, said = self.configure("-DSEMO_ALLOW_OLD_DEPENDENCIES=ON", "-DSEMO_BUILD_PROGRAM=OFF")
        self.assertEqual(status, 0, said)
        self.assertIn("Highway 0.16.0 is older than 1.0.3", said)


unittest.main()
