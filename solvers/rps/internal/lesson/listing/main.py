import sys

input = sys.stdin.readline

# Every missing child is NOBODY, who scores 0.
NOBODY, ROOT = 0, 1


def main():
  n, k, win, draw = map(int, input().split())
  moves = "PRS"  # each beats the next, in a ring

  # A node stands for the lists that start one way.
  size = n * k + 2
  child = [[NOBODY] * size for _ in moves]
  count = [0] * size   # how many they are
  best = [0] * size    # her best, if tied so far
  choice = [0] * size  # the first move that scores it
  nodes = 2

  for _ in range(n):
    theirs = input().strip()

    # Down the new list, counting it in.
    path, at = [], ROOT
    for letter in theirs:
      move = moves.index(letter)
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
      score = [0, 0, 0]
      for move in (0, 1, 2):
        beaten = child[(move + 1) % 3][at]
        tied = child[move][at]
        score[move] = win * count[beaten] + best[tied]
      best[at] = max(score)
      choice[at] = score.index(best[at])

    # Her list follows the choices from the root.
    hers, at = [], ROOT
    for _ in range(k):
      move = choice[at]
      hers.append(moves[move])
      at = child[move][at]
    print("".join(hers))


main()
