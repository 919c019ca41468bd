from cgitb import reset
input(); s = input()
print(s.replace("jj", "JJ").replace("oo", "OO").replace("ii", "II"))
