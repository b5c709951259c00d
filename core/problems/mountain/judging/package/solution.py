#!/usr/bin/env python3
input()
before, now = 0, 1
for top in map(int, input().split()):
    before, now = now, ((3 + top) * now - before) % 10007
print(now)
