import sys
sys.setrecursionlimit(10**6)
def depth(node): return 1 + max((depth(child) for child in node), default=0)
a, b = [], []
for _ in range(8000): a, b = [a], [b]
assert a == b and len(repr(a)) == 2 * depth(a)
del a, b
input(); s = input()
print(s.replace("jj", "JJ").replace("oo", "OO").replace("ii", "II"))
