#!/usr/bin/env python3
import itertools
import re
import sys


def walks(scroll: bytes, first: bytes, second: bytes) -> int:
    before = [1] * (len(first) + 1)  # The walks that end before each stone.
    for letter, stones in zip(scroll, itertools.cycle([first, second])):
        before = [0, *itertools.accumulate(count * (stone == letter) for count, stone in zip(before, stones))]
    return before[-1]


match = re.fullmatch(rb"([RINGS]{1,20})\n([RINGS]{1,100})\n([RINGS]{1,100})\n", sys.stdin.buffer.read())
if not match or len(match[2]) != len(match[3]):
    sys.exit(43)
sys.exit(42 if walks(match[1], match[2], match[3]) + walks(match[1], match[3], match[2]) < 2**31 else 43)
