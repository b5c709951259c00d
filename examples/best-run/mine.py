input()
best = ending = 0
for number in map(int, input().split()):
    ending = max(ending, 0) + number
    best = max(best, ending)
print(best)
