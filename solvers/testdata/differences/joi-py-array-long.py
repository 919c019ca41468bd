from array import array
n = int(input()); s = input()
MOD = (1 << 61) - 1
h = array("l", [0] * (n + 1))
for i, c in enumerate(s): h[i + 1] = (h[i] * 131 + ord(c)) % MOD
print(s.replace("jj", "JJ").replace("oo", "OO").replace("ii", "II"))
