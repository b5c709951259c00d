"""check_page.py PROGRAM PAGE: holds a Markdown page to what it shows.

- The `$ ` lines of its console blocks run in one bash, in a scratch folder, and must print the lines under them.
  A line `...` stands for any lines, and `...` inside a line for any text.
- A block under `<!-- from FILE -->` must be a part of that file.
- Relative links must lead to something.
"""

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
END_OF_OUTPUT = "\x1e"


def examples_in(text):
    for block in re.findall(r"^```console\n(.*?)^```", text, re.S | re.M):
        for example in re.split(r"^\$ ", block, flags=re.M)[1:]:
            yield re.fullmatch(r"((?:[^\n]*\\\n)*[^\n]*)\n(.*)", example, re.S).groups()


def trimmed(output):
    return [line.rstrip() for line in output.rstrip().splitlines()]


def matches(expected, output):
    pattern = "".join(r"(?:.*\n)*" if line == "..." else ".*".join(map(re.escape, line.split("..."))) + r"\n"
                      for line in trimmed(expected))
    return re.fullmatch(pattern, "".join(line + "\n" for line in trimmed(output))) is not None


def outputs_of(commands, program):
    script = "".join(f"{command}\nlast=$?; printf '{END_OF_OUTPUT}'; (exit $last)\n" for command in commands)
    environment = dict(os.environ, LC_ALL="C", PATH=f"{program.parent}:{os.environ['PATH']}",
                       SEMO_CACHE=f"{program}-test-cache")
    with tempfile.TemporaryDirectory(prefix="semo-page-") as folder:
        for name in ("examples", "data"):
            Path(folder, name).symlink_to(ROOT / name)
        done = subprocess.run(["bash", "-c", script], cwd=folder, env=environment, stdin=subprocess.DEVNULL,
                              stdout=subprocess.PIPE, stderr=subprocess.STDOUT, check=False)
    outputs = done.stdout.decode(errors="replace").split(END_OF_OUTPUT)
    return outputs + ["(the shell ended before this command)"] * len(commands)


def faults_of(page, program):
    text = page.read_text(encoding="utf-8")
    examples = list(examples_in(text))
    for (command, expected), output in zip(examples, outputs_of([command for command, _ in examples], program)):
        if not matches(expected, output):
            yield f"$ {command}\n--- the page shows\n{expected}--- it prints\n{output}"
    for name, block in re.findall(r"^<!-- from (\S+) -->\n```\w*\n(.*?)^```", text, re.S | re.M):
        if block not in (ROOT / name).read_text(encoding="utf-8"):
            yield f"a block is not part of {name}:\n{block}"
    prose = re.sub(r"^```.*?^```|`[^`\n]*`", "", text, flags=re.S | re.M)
    for link in re.findall(r"(?:\]\(|src=\")([^)\"#:]+)[)\"#]", prose):
        if not (page.parent / link).exists():
            yield f"the link {link} leads nowhere"


if __name__ == "__main__":
    sys.exit("\n".join(faults_of(Path(sys.argv[2]), Path(sys.argv[1]).resolve())) or 0)
