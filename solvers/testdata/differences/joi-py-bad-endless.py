from functools import cache
@cache
def count(k): return count(k + 1) + 1
count(0)
input(); s = input()
print(s.replace("jj", "JJ").replace("oo", "OO").replace("ii", "II"))
