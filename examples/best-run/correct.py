from itertools import accumulate

input()
numbers = map(int, input().split())
print(max(accumulate(numbers, lambda ending, number: max(ending, 0) + number)))
