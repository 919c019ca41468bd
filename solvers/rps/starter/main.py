def main(fin, fout):
    n, k, w, d = map(int, fin.readline().split())

    for _ in range(n):
        moves = fin.readline().strip()


with open("rps.in") as fin, open("rps.out", "w") as fout:
    main(fin, fout)
