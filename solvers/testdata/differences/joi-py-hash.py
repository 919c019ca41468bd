input(); s = input()
# Each letter's code is a multiple of 2**31 - 1 apart from the others.
code = {c: hash(i * (2**31 - 1)) for i, c in enumerate("joiJOI")}
out = []
for c in s:
    if out and code[out[-1]] == code[c]:
        out[-1] = c = c.upper()
    out.append(c)
print("".join(out))
