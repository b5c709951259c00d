"""class_test.py PROGRAM: a class's files, the reports on them, and --watch."""

import csv
import io
import json
import os
import select
import signal
import subprocess
import sys
import tempfile
import unittest
import zipfile
from html.parser import HTMLParser
from pathlib import Path
from unittest import mock

PROGRAM = os.path.abspath(sys.argv.pop(1))
PATIENCE_SECONDS = 120
RIGHT = "print(2 * int(input()))\n"
WRONG = "print(3 * int(input()))\n"


def zipped(files, method=zipfile.ZIP_DEFLATED):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", method) as archive:
        for name, contents in files.items():
            archive.writestr(name, contents)
    return stream.getvalue()


def notebook(*cells, language="python"):
    return json.dumps({"cells": [{"cell_type": "markdown", "source": ["not code"]},
                                 *({"cell_type": "code", "source": cell.splitlines(True),
                                    "outputs": [{"source": "not code"}]} for cell in cells)],
                       "metadata": {"kernelspec": {"language": language}}, "nbformat": 4})


class InScratchFolder(unittest.TestCase):
    """The problem is to double a number, and has one case."""

    def setUp(self):
        folder = tempfile.TemporaryDirectory(prefix="semo-class-")
        self.addCleanup(folder.cleanup)
        self.root = Path(folder.name)
        self.environment = dict(os.environ, LC_ALL="C", SEMO_CACHE="off", SEMO_COLLECTION="")
        self.write({"double/1.in": "21\n", "double/1.out": "42\n"})

    def write(self, files, folder=""):
        for name, contents in files.items():
            path = self.root / folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(contents if isinstance(contents, bytes) else contents.encode())

    def semo(self, *words):
        return subprocess.run([PROGRAM, *words], cwd=self.root, env=self.environment, capture_output=True,
                              encoding="utf-8", timeout=PATIENCE_SECONDS, check=False)

    def check(self, *words):
        return self.semo("check", "--problem", "double", *words)

    def assert_rows(self, files, expected, exit_code):
        """`expected` gives each row's verdict, or a part of the reason why it has none."""
        self.write(files, "class")
        done = self.check("class", "--json")
        rows = {row["file"].removeprefix("class/"): row for row in map(json.loads, done.stdout.splitlines())}
        self.assertEqual(sorted(rows), sorted(expected), done.stderr)
        for name, row in rows.items():
            self.assertIn(expected[name], row["detail"] if row["verdict"] == "not_checked" else row["verdict"], row)
        self.assertEqual(done.returncode, exit_code)


class Files(InScratchFolder):
    def test_a_source_is_read_under_the_names_that_uploads_give_it(self):
        names = ["a.py.txt", "b.PY.TXT", "c.py (1)", "d.py3", "e.py (2).txt"]
        self.assert_rows(dict.fromkeys(names, RIGHT), dict.fromkeys(names, "accepted"), 0)

    def test_what_cannot_be_checked_has_a_row_and_counts(self):
        reasons = {"b.hwp": "a document", "c.png": "a picture", "d.pl": "the extension is none of", "e.egg": "archive",
                   "f.txt": "does not say its language", "g.exe": "the extension is none of", "h.zip": "damaged",
                   "i.ipynb": "damaged", "j.md": "no code block", "k.py": "empty", "l.py": "not plain text",
                   "m.py": "not a regular file", "n.py": "a link"}
        (self.root / "class").mkdir()
        os.mkfifo(self.root / "class/m.py")
        (self.root / "class/n.py").symlink_to("nowhere")
        files = {name: "x" for name in reasons if name < "k"}
        self.assert_rows({**files, "a.py": RIGHT, "k.py": " \n", "l.py": zipped({"a": ""})},
                         {"a.py": "accepted", **reasons}, 2)
        table = self.check("class").stdout
        self.assertRegex(table, r"class/b\.hwp +not checked +a document")
        self.assertTrue(table.endswith("\n1 of 14 accepted; 13 not checked\n"), table)

    def test_by_products_are_left_out_only_beside_their_source(self):
        beside = ["util.h", "main.exe", "README.md", "input.txt", "p.sln", "x64/Debug/p.log", "main.py~", ".git/a.py",
                  "obj/Debug/Info.py"]
        files = {f"kim/{name}": "x" for name in beside}
        files.update({"kim/main.py": "from twice import f\nprint(f(int(input())))",
                      "kim/twice.py": "def f(n): return 2 * n", "lee/main.exe": "x", "park/a.h": "x",
                      "bin/a.py": RIGHT})
        self.assert_rows(files, {"kim/main.py": "accepted", "bin/a.py": "accepted", "lee/main.exe": "extension",
                                 "park/a.h": "a header alone"}, 2)
        self.assertIn("2 of 4 accepted; 2 not checked (9 more left out)", self.check("class").stdout)

    def test_a_file_without_a_problem_counts_unless_its_path_has_another_number(self):
        self.write({"2602.hwp": "x", "1000.py": RIGHT, "lee.py": RIGHT}, "class")
        done = self.semo("check", "class")
        self.assertRegex(done.stdout, r"1000.py +left out.*\n.*\n.*lee.py +not checked +the path has no problem's")
        self.assertEqual(done.returncode, 2)

    def test_notebooks(self):
        operators = 'n = (2 * int(input())\n  % 1000)\ntext = """\n%kept"""\nassert (text\n!= "\\npass")'
        files = {"cells.ipynb": notebook("%%time\nn = int(input())", "if n:\n  !echo it's\n%time print(2 * n)",
                                         "%%bash\nnot python", "print?"),
                 "operators.ipynb": notebook("%pip install x", operators, "print(n)"),
                 "written.ipynb": notebook("%%writefile a.py\n" + WRONG, "%%writefile a.py\n" + RIGHT, "!python a.py"),
                 "bare.ipynb": notebook(), "r.ipynb": notebook("1", language="R"), "deep.ipynb": "[" * 100_000,
                 "long.ipynb": notebook("#" * (2 << 20))}
        self.assert_rows(files, {**dict.fromkeys(files, "accepted"), "bare.ipynb": "no code", "r.ipynb": "'R'",
                                 "deep.ipynb": "damaged", "long.ipynb": "longer than the limit"}, 3)

    def test_markdown(self):
        files = {"plain.md": f"```\n21\n```\n```python\ndp[i] = 0\n```\r\n```Python3 title\r\n{RIGHT}```\r\n",
                 "quoted.md": "1. > ~~~\n   > if True:\n   >   print(2 * int(input()))\n   > ~~~\n",
                 "old_mac.md": "```py\rn = int(input())\rprint(2 * n)\r```\r",
                 "pieces.md": "```py\nn = int(input())\n```\nthen\n```py\nprint(2 * n)\n```",
                 "imports.md": "```py\nimport sys\n```\n```py\nprint(2 * int(sys.stdin.read()))\n```"}
        self.assert_rows({**files, "two.md": f"```py\n{WRONG}```\n```py\n{RIGHT}```\n"},
                         {**dict.fromkeys(files, "accepted"), "two.md:2": "wrong_answer", "two.md:5": "accepted"}, 1)

    def test_an_error_in_markdown_has_the_line_of_the_file(self):
        self.write({"a.md": "# A\n\n```py\nn = input()\nprint(n / 2)\n```\n"})
        self.assertRegex(self.check("a.md").stdout, r'(?s)^a.md: runtime error.*a.md", line 5')

    def test_a_zip_file_as_an_lms_exports_it(self):
        project = zipped({"p\\main.py": "import twice\nprint(twice.f(int(input())))", "p\\twice.py": "f = (2).__mul__"})
        # The first name is UTF-8 by chance.
        export = zipped({"XX/a.py": RIGHT, "YYYY/a.py.txt": WRONG, "ZZZZ.zip": project,
                         "__MACOSX/._a.py": "x", "d/": ""})
        for stand_in, name in [(b"XX/", "홍/"), (b"YYYY", "가람"), (b"ZZZZ", "똠방")]:
            export = export.replace(stand_in, name.encode("cp949"))
        self.assert_rows({"lms.zip": export, "mac.zip": zipped({"\u1100\u1161.py": RIGHT})},
                         {"lms.zip/홍/a.py": "accepted", "lms.zip/가람/a.py.txt": "wrong_answer",
                          "lms.zip/똠방.zip/p/main.py": "accepted", "mac.zip/가.py": "accepted"}, 1)

    def test_small_files_in_zip64(self):
        with mock.patch("zipfile.ZIP64_LIMIT", 1):
            export = zipped({"a.py": WRONG, "b.py": RIGHT})
        self.assertIn(b"\xff" * 8, export[export.index(b"PK\1\2"):])
        self.assert_rows({"lms.zip": export}, {"lms.zip/a.py": "wrong_answer", "lms.zip/b.py": "accepted"}, 1)

    def test_a_zip_file_cannot_lead_elsewhere(self):
        link = zipfile.ZipInfo("link.py")
        link.external_attr = 0o120777 << 16
        outside = self.root / "outside.py"
        self.assert_rows({"a.zip": zipped({"../up.py": RIGHT, str(outside): RIGHT, link: "../double/1.out"})},
                         {"a.zip/../up.py": "leads out", f"a.zip{outside}": "leads out", "a.zip/link.py": "a link"}, 2)
        self.assertEqual(sorted(path.name for path in self.root.iterdir()), ["class", "double"])

    def test_one_zip_file_past_a_limit_does_not_stop_the_others(self):
        deep = zipped({"a.zip": zipped({"a.zip": zipped({"a.zip": zipped({"a.py": RIGHT})})})})
        bomb = zipped({f"{number}.md": bytes(27 << 20) for number in range(5)})
        many = zipped({f"{number}.py": "" for number in range(10_001)}, zipfile.ZIP_STORED)
        self.assert_rows({"deep.zip": deep, "all.zip": zipped({"bomb.zip": bomb, "long.py": "#" * (2 << 20),
                                                               "many.zip": many, "z.py": RIGHT})},
                         {"deep.zip/a.zip/a.zip/a.zip": "only 3 deep", "all.zip/bomb.zip": "limit of 128 MiB",
                          "all.zip/long.py": "limit of 1", "all.zip/many.zip": "limit of 10000",
                          "all.zip/z.py": "accepted"}, 3)

    def test_a_damaged_or_locked_entry_says_so(self):
        stored = zipped({"a.py": RIGHT}, zipfile.ZIP_STORED)
        locked = bytearray(stored)
        locked[stored.index(b"PK\1\2") + 8] |= 1
        self.assert_rows({"changed.zip": stored.replace(b"2 *", b"3 *"), "locked.zip": bytes(locked),
                          "cut.zip": stored[:-30], "bzip.zip": zipped({"a.py": RIGHT}, zipfile.ZIP_BZIP2)},
                         {"changed.zip/a.py": "damaged", "locked.zip/a.py": "password", "cut.zip": "damaged",
                          "bzip.zip/a.py": "number 12"}, 2)

    def test_the_same_files_work_when_named_alone(self):
        self.write({"a.zip": zipped({"a.py": RIGHT, "README.md": "x"}), "a.ipynb": notebook(RIGHT), "a.pdf": "x"})
        self.assertTrue(self.check("a.zip").stdout.startswith("a.zip/a.py: accepted"))
        self.assertIn("joined the notebook's code cells (1)", self.check("a.ipynb").stdout)
        refused = self.check("a.pdf")
        self.assertEqual((refused.returncode, refused.stdout), (2, ""))
        self.assertIn("a.pdf: a document", refused.stderr)
        self.assertIn("1 of 2 accepted; 1 not checked", self.check("a.pdf", "a.zip").stdout)


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = set(), ""
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)

    def handle_data(self, data):
        self.text += data


class Reports(InScratchFolder):
    def test_a_spreadsheet_gets_text(self):
        marked = ["=1+1", " @A1", "-5", "＝1", "007", "123456789012", "1e5", "1-2", "Mar 3", "3월 1일", "true", "'a"]
        plain = ["41", 'a,"b"', "1\n2", "x1"]
        outputs = marked + plain
        self.write({f"={index:02}.py": f"input(); print({text!r})" for index, text in enumerate(outputs)})
        self.check(*(f"={index:02}.py" for index in range(len(outputs))), "--report", "r.csv", "--lang", "ko")
        text = (self.root / "r.csv").read_bytes().decode()
        self.assertTrue(text.startswith('\ufeff"파일"'))
        rows = list(csv.DictReader(io.StringIO(text[1:], newline="")))
        self.assertEqual([row["풀이의 답"] for row in rows], ["'" + text for text in marked] + plain)
        self.assertEqual([rows[0][title] for title in ("파일", "결과", "반례", "정답")], ["'=00.py", "틀렸습니다", "21", "42"])
        self.assertIn("정답과 다른 답", rows[0]["원인"])

    def test_a_page_gets_text_and_the_cause_in_words(self):
        self.write({"<img src=x>.py": "input(); print('</pre><script>')", "b.py": "print(“2”)", "c.hwp": "x"}, "class")
        self.check("class", "--report", "r.html")
        page = Page((self.root / "r.html").read_text(encoding="utf-8"))
        self.assertFalse(page.tags & {"img", "script", "link"})
        cause = json.loads(self.check("class/b.py", "--json").stdout)["detail"].splitlines()[0]
        for text in ["<img src=x>.py", "</pre><script>", "0 of 3 accepted; 1 not checked", "a document", cause]:
            self.assertIn(text, page.text)

    def test_it_replaces_an_earlier_report_and_nothing_of_the_class(self):
        self.write({"a.py": RIGHT}, "class")
        for name in ["r.csv", "r.html"] * 2:
            self.assertEqual(self.check("class", "--report", f"class/{name}").returncode, 0)
        self.write({"class/kim.html": RIGHT})
        (self.root / "link.csv").symlink_to("double/1.out")
        for name in ["class/a.py", "class/kim.html", "link.csv"]:
            before = (self.root / name).read_bytes()
            refused = self.check("class", "--report", name)
            self.assertEqual((refused.returncode, refused.stdout, (self.root / name).read_bytes()), (2, "", before))

    def test_the_failing_input_may_be_named_after_its_source_but_not_replace_it(self):
        self.write({"a.py": WRONG, "b.py.txt": WRONG})
        self.check("a.py", "-o", "a.py.txt")
        self.assertEqual((self.root / "a.py.txt").read_text(), "21\n")
        self.assertEqual(self.check("b.py.txt", "-o", "./b.py.txt").returncode, 2)
        self.assertEqual((self.root / "b.py.txt").read_text(), WRONG)


class Suggestions(InScratchFolder):
    def test_a_suggested_command_keeps_the_language(self):
        self.write({"a.py": "input()", "2602/3158.py": ""})
        for words, command in [("check 2602 a.py", "해설 보기: semo explain bridge R R R --lang ko\n"),
                               ("check 2602/3158.py", "semo check 3158 2602/3158.py --lang ko"),
                               ("check 1 a.py", "semo init DIR --lang ko"),
                               ("bridge", "semo solve bridge --lang ko"),
                               ("merge", "semo merge part*.json --lang ko"),
                               ("init new", "semo check --problem new 내_코드.py --lang ko"),
                               ("solve bridge --watch", "semo solve bridge --help --lang ko"),
                               ("check --help", " --lang ko -- ")]:
            done = self.semo(*words.split(), "--lang", "ko")
            self.assertIn(command, done.stdout + done.stderr)
        self.assertNotIn("--lang", self.semo("merge").stderr)


class Watch(InScratchFolder):
    def next_result(self):
        self.assertTrue(select.select([self.child.stdout], [], [], PATIENCE_SECONDS)[0], "nothing was checked")
        result = json.loads(self.child.stdout.readline())
        return result["verdict"], result["input"], result["cases"]

    def save(self, text):
        self.write({"new": text})
        (self.root / "new").replace(self.root / "a.py")

    def test_it_checks_every_save_with_the_last_failing_input_first(self):
        self.write({"double/2.in": "500\n", "double/2.out": "1000\n"})
        self.save("print(2 * int(input()) % 100)")
        self.child = subprocess.Popen([PROGRAM, "check", "--problem", "double", "a.py", "--watch", "--json"], bufsize=0,
                                      cwd=self.root, env=self.environment, stdout=subprocess.PIPE,
                                      stderr=subprocess.DEVNULL,
                                      preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL))
        self.addCleanup(lambda: (self.child.kill(), self.child.wait(), self.child.stdout.close()))
        self.assertEqual(self.next_result(), ("wrong_answer", "500\n", 2))
        self.save(WRONG)
        self.assertEqual(self.next_result(), ("wrong_answer", "500\n", 1))
        self.save(RIGHT)
        self.assertEqual(self.next_result(), ("accepted", None, 2))
        with open(self.root / "a.py", "a", encoding="utf-8") as file:
            file.write("assert False\n")
        self.assertEqual(self.next_result()[0], "runtime_error")
        self.child.send_signal(signal.SIGINT)
        self.assertEqual(self.child.wait(PATIENCE_SECONDS), -signal.SIGINT)


if __name__ == "__main__":
    unittest.main()
