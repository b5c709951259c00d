#!/usr/bin/env python3
import re
import sys

sys.exit(42 if re.fullmatch(rb"T[123]{0,48}[1234]\n", sys.stdin.buffer.read()) else 43)
