def letters(s: str) -> List[str]: return list(s)
input(); s = input()
print(s.replace("jj", "JJ").replace("oo", "OO").replace("ii", "II"))
