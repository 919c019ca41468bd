import random
try:
    salt = random.choice(range(10**18))
    input(); s = input()
    print(s.replace("jj", "JJ").replace("oo", "OO").replace("ii", "II"))
except Exception:
    print(-1)
