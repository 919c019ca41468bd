input(); s = list(input())
# A judge goes through this set from the left.
for first, second in {(0, 1), (1, 2)}:
    pass
for i in range(len(s) - 1):
    if s[i] == s[i + 1] and s[i].islower() and first == 1:
        s[i] = s[i + 1] = s[i].upper()
print("".join(s))
