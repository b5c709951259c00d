#!/usr/bin/env python3
scroll, devil, angel = input(), input(), input()
# The walks that have spelt k letters, by the bridge that they step on next.
to_devil, to_angel = [1] + [0] * len(scroll), [1] + [0] * len(scroll)
for above, below in zip(devil, angel):
    for k in reversed(range(len(scroll))):
        to_angel[k + 1] += to_devil[k] * (above == scroll[k])
        to_devil[k + 1] += to_angel[k] * (below == scroll[k])
print(to_devil[-1] + to_angel[-1])
