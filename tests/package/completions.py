"""Presses Tab in bash, zsh and fish, and looks at the command that results. Usage: completions.py PREFIX"""

import os
import pty
import select
import signal
import sys
import tempfile
import time
from pathlib import Path

CASES = [
    ("so\tmou\t--rep\t", "solve mountain --repeat"),
    ("solve 2587\t--rep\t", "solve 258705 --repeat"),
    ("solve mountain --case-s\t", "solve mountain --case-s"),
    ("solve --threads 2 reg\t--rhombi-o\t", "solve --threads 2 region --rhombi-only"),
    ("draw --random mou\t", "draw --random mountain"),
    ("list --random 5 mou\t", "list --random 5 mountain"),
    ("--lang k\tsol\t", "--lang ko solve"),
    ("solve --lang=e\t", "solve --lang=en"),
    ("solve bridge -f my\t", "solve bridge -f my input.txt"),
    ("solve bridge --file=my\t", "solve bridge --file=my input.txt"),
    ("merge my\t", "merge my input.txt"),
    ("check 2602 my\t", "check 2602 my input.txt"),
    ("check 2602 -- semo sol\t", "check 2602 -- semo solve"),
    ("gen reg\t", "gen reg"),
    ("gen 2602 --layout icpc-\t", "gen 2602 --layout icpc-2025-09"),
]
# Each shell has to find the file by itself, given only the prefix.
SHELLS = {
    "bash --norc --noprofile": ". /usr/share/bash-completion/bash_completion",
    "zsh --no-rcs": "fpath+=($XDG_DATA_DIRS/zsh/site-functions); autoload compinit; compinit -u -D",
    "fish": "set fish_autosuggestion_enabled 0",
}
# Stands in for semo. Its output differs from anything that is typed.
ECHO = '#!/bin/sh\necho "<<$*>>"\n'


def answer_to(terminal: int, line: str) -> str:
    os.write(terminal, f"{line}\r".encode())
    seen = b""
    deadline = time.monotonic() + 120
    while b">>" not in seen:
        if not select.select([terminal], [], [], max(0, deadline - time.monotonic()))[0]:
            sys.exit(f"no answer to {line!r}: {seen!r}")
        seen += os.read(terminal, 4096)
    return seen.split(b"<<")[1].split(b">>")[0].decode()


def faults_of(shell: str, prefix: Path, home: Path) -> list[str]:
    child, terminal = pty.fork()
    if child == 0:
        os.chdir(home)
        environment = {"HOME": str(home), "PATH": f"{home}/bin:{os.environ['PATH']}", "TERM": "xterm",
                       "XDG_DATA_DIRS": str(prefix / "share"), "LANG": "C.UTF-8"}
        os.execvpe(shell.split()[0], shell.split(), environment)
    try:
        answer_to(terminal, f"{SHELLS[shell]}; semo")
        answers = [(typed, wanted, answer_to(terminal, f"semo {typed}")) for typed, wanted in CASES]
    finally:
        os.kill(child, signal.SIGKILL)
        os.waitpid(child, 0)
        os.close(terminal)
    return [f"{shell}: {typed!r} gave {got!r}, not {wanted!r}" for typed, wanted, got in answers if got != wanted]


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        (home / "my input.txt").touch()
        (home / "bin").mkdir()
        (home / "bin/semo").write_text(ECHO)
        (home / "bin/semo").chmod(0o755)
        # Without this folder, fish starts to read every man page in the background.
        (home / ".local/share/fish/generated_completions").mkdir(parents=True)
        faults = [fault for shell in SHELLS for fault in faults_of(shell, Path(sys.argv[1]).resolve(), home)]
    sys.exit("\n".join(faults) or None)


if __name__ == "__main__":
    main()
