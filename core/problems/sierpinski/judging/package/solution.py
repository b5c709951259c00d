#!/usr/bin/env python3
name = input()
for digit in "123":
    if name.endswith("4"):
        print(name[:-1] + digit)
    elif digit in name:
        print(name[:name.rindex(digit)] + "4")
