import sys

input = sys.stdin.readline

# Every missing child is NOBODY, who scores 0.
NOBODY, ROOT = 0, 1


def main():
  n, k, win, draw = map(int, input().split())

  # Each move, with the one that it beats.
  moves = [("P", "R"), ("R", "S"), ("S", "P")]

  # A node stands for the lists that start one way.
  size = n * k + 2
  child = {move: [NOBODY] * size for move in "PRS"}
  count = [0] * size     # how many they are
  best = [0] * size      # her best, if tied so far
  choice = ["P"] * size  # the first move to score it
  nodes = 2

  answer = []
  for _ in range(n):
    theirs = input().strip()

    # Down the new list, counting it in.
    path, at = [], ROOT
    for move in theirs:
      if child[move][at] == NOBODY:
        child[move][at] = nodes
        nodes += 1
      path.append(at)
      at = child[move][at]
      count[at] += 1

    # Whoever is tied to the end draws.
    best[at] = draw * count[at]

    # Up again, trying her three moves.
    for at in reversed(path):
      top = None
      for move, beats in moves:
        beaten = child[beats][at]
        tied = child[move][at]
        score = win * count[beaten] + best[tied]
        # Of equal scores, the earlier letter stays.
        if top is None or score > top:
          top, first = score, move
      best[at], choice[at] = top, first

    # Her list follows the choices from the root.
    hers, at = "", ROOT
    for _ in range(k):
      move = choice[at]
      hers += move
      at = child[move][at]
    answer.append(hers)
  print("\n".join(answer))


main()
