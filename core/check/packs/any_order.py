#!/usr/bin/env python3
"""Accepts the right lines in any order. A repeated or missing line is wrong.

As a judge command of online-judge-tools:  SCRIPT input output answer
As an ICPC output validator:               SCRIPT input answer feedback_dir < output
"""
import sys
from pathlib import Path


def sorted_lines(text: bytes) -> "list[bytes]":
    return sorted(line.rstrip() for line in text.rstrip().split(b"\n"))


def main() -> int:
    second, third = Path(sys.argv[2]), Path(sys.argv[3])
    if not third.is_dir():
        return 0 if sorted_lines(second.read_bytes()) == sorted_lines(third.read_bytes()) else 1
    if sorted_lines(sys.stdin.buffer.read()) == sorted_lines(second.read_bytes()):
        return 42
    (third / "judgemessage.txt").write_text("The lines differ from the answer's, even in another order.\n")
    return 43


if __name__ == "__main__":
    sys.exit(main())
