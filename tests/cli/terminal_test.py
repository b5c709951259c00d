"""terminal_test.py PROGRAM: what the program does only on a terminal."""

import os
import pty
import re
import select
import signal
import subprocess
import sys
import unittest

PROGRAM = sys.argv.pop(1)
PATIENCE_SECONDS = 120


class Terminal(unittest.TestCase):
    def start(self, *words, stdin=None):
        self.terminal, far_end = pty.openpty()
        child = subprocess.Popen([PROGRAM, *words], stdin=stdin or far_end, stdout=subprocess.PIPE, stderr=far_end,
                                 env=dict(os.environ, LC_ALL="C", TERM="xterm"),
                                 preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL))
        self.addCleanup(lambda: (child.kill(), child.wait(), child.stdout.close(), os.close(far_end)))
        return child

    def wait_for(self, pattern):
        seen = b""
        while not re.search(pattern, seen.decode(errors="replace")):
            self.assertTrue(select.select([self.terminal], [], [], PATIENCE_SECONDS)[0], seen)
            seen += os.read(self.terminal, 4096)

    def test_a_bare_solve_says_what_to_type_and_then_reads_it(self):
        child = self.start("solve", "bridge")
        self.wait_for(r"Type the scroll.*\s+.*Ctrl-D")
        os.write(self.terminal, b"RGS\nRINGSR\nGRGGNS\n\x04")
        self.assertEqual(child.communicate(timeout=PATIENCE_SECONDS)[0], b"3\n")

    def test_long_work_shows_the_time_left_and_stops_at_an_interrupt(self):
        child = self.start("solve", "bridge", "--threads", "1", "--lang", "ko", stdin=subprocess.PIPE)
        child.stdin.write(b"R" * 3000 + (b"\n" + b"R" * 1_000_000) * 2)
        child.stdin.close()
        self.wait_for(r"세는 중 \[[# ]+\] \d+%, .* 남음")
        child.send_signal(signal.SIGINT)
        self.assertEqual(child.wait(PATIENCE_SECONDS), -signal.SIGINT)
        self.assertEqual(child.stdout.read(), b"")
        self.wait_for(r"\x1b\[K$")


if __name__ == "__main__":
    unittest.main()
