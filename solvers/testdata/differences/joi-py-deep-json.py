import json, sys
sys.setrecursionlimit(10**6)
a = []
for _ in range(30000): a = [a]
json.dumps(a)
input(); s = input()
print(s.replace("jj", "JJ").replace("oo", "OO").replace("ii", "II"))
