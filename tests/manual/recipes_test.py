"""Runs the recipes of docs/shards.md as they are written, on small work. Usage: recipes_test.py PROGRAM"""
import os
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

PROGRAM = Path(sys.argv.pop(1)).resolve()
PAGE = (Path(__file__).resolve().parents[2] / "docs/shards.md").read_text(encoding="utf-8")
LOCAL, SSH, SLURM, PICTURE = re.findall(r"^```sh\n(.*?)^```", PAGE, re.MULTILINE | re.DOTALL)

# A host is a folder, and an array is a loop.
STAND_INS = {
    "ssh": """#!/bin/sh
while [ "${1#-}" != "$1" ]; do shift; done
cd "$HOME/$1" && shift
[ "$1" != -- ] || shift
HOME=$PWD SHELL=/bin/sh exec sh -c "$*"
""",
    "sbatch": """#!/bin/sh
for word; do case $word in --array=1-*) last=${word#*1-};; esac; done
status=0
for task in $(seq "$last"); do SLURM_ARRAY_TASK_ID=$task sh -c "$word" || status=$?; done
exit $status
""",
}


def with_work(recipe, work):
    return re.sub(r"^work=.*", f"work='{work}' shards=2", recipe)


class Recipes(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.home = Path(folder.name)
        for name in ("bin", "alpha", "beta", "here"):
            (self.home / name).mkdir()
        (self.home / "bin/semo").symlink_to(PROGRAM)
        for name, text in STAND_INS.items():
            (self.home / "bin" / name).write_text(text)
            (self.home / "bin" / name).chmod(0o755)

    def shell(self, commands):
        environment = {"HOME": str(self.home), "PATH": f"{self.home}/bin:{os.environ['PATH']}", "LC_ALL": "C.UTF-8"}
        return subprocess.run(["bash", "-c", commands], cwd=self.home / "here", env=environment,
                              stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8", timeout=300)

    def expect_count(self, recipe, work):
        done = self.shell(with_work(recipe, work))
        self.assertEqual(done.returncode, 0, done.stderr)
        self.assertEqual(int(done.stdout), int(self.shell(f"semo solve region {work}").stdout))

    def check_new_work_gets_its_own_count(self, recipe):
        self.expect_count(recipe, "triangle 16")
        self.expect_count(recipe, "triangle 17")

    def test_on_one_machine(self):
        self.check_new_work_gets_its_own_count(LOCAL)

    def test_over_ssh(self):
        self.check_new_work_gets_its_own_count(SSH)
        self.assertTrue(list(self.home.glob("alpha/*.json")) and list(self.home.glob("beta/*.json")))

    def test_under_slurm(self):
        self.check_new_work_gets_its_own_count(SLURM)

    def test_a_changed_picture_gets_its_own_count(self):
        recipe = PICTURE + SSH.split("\n", 2)[2].replace("parallel", "parallel --basefile region.vax")
        for picture in ("XX\nXX\n", "XXX\nXXX\n"):
            (self.home / "here/region.vax").write_text(picture)
            self.expect_count(recipe, "-f region.vax")

    def test_a_changed_picture_that_is_not_hashed_gives_no_count(self):
        for recipe in (LOCAL, SSH.replace("parallel", "parallel --basefile region.vax"), SLURM):
            (self.home / "here/region.vax").write_text("XX\nXX\n")
            self.expect_count(recipe.replace("alpha,beta", "alpha"), "-f region.vax")
            (self.home / "here/region.vax").write_text("XXX\nXXX\n")
            done = self.shell(with_work(recipe.replace("alpha,beta", "alpha"), "-f region.vax"))
            self.assertEqual((done.returncode != 0, done.stdout), (True, ""))
            self.assertIn("a shard of other work", done.stderr)


unittest.main()
