#!/usr/bin/env python3
import re
import sys

match = re.fullmatch(rb"([1-9][0-9]{0,5})\n([01](?: [01])*)\n", sys.stdin.buffer.read())
sys.exit(42 if match and len(match[2].split()) == int(match[1]) <= 100_000 else 43)
