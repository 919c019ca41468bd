import heapq
import sys
from collections import Counter, defaultdict, deque


class Node:
    __slots__ = ("count", "to")

    def __init__(self):
        self.count = 0
        self.to = {}


def insert(node, word):
    node.count += 1
    if not word:
        return 1
    if word[0] not in node.to:
        node.to[word[0]] = Node()
    return 1 + insert(node.to[word[0]], word[1:])


def evens(limit):
    for number in range(0, limit, 2):
        yield number


def counter():
    total = 0

    def add(more):
        nonlocal total
        total += more
        return total

    return add


n = int(sys.stdin.readline())
word = input()
root = Node()
depth = insert(root, word)
squares = [i * i for i in range(n)]
squares += [9, 16]
squares[-1], squares[0] = squares[0], squares[-1]
push = squares.append
push(7)
squares.sort()
del squares[1]
squares[1:3] = [5]
grid = [[0] * 2 for _ in range(2)]
grid[1][0] = 2**70
heap = []
for value in (5, 1, 3): heapq.heappush(heap, value)
least = heapq.heappop(heap)
ends = deque([1, 2])
ends.appendleft(0)
ends.append(ends.popleft())
groups = defaultdict(list)
groups["a", 1].append(2.5)
groups["a", 1] += [None]
letters = Counter(word)
letters.update("x")
seen = set()
seen.add(3)
seen |= {4}
seen.discard(3)
total = sum(evens(5))
add = counter()
add(2)
total += add(
    3,
)
try:
    squares[10] = 1
except IndexError as error:
    total = -total
while (total := total + 5) < 0:
    continue
many = [0] * 1_000_000
many[5] = total
out = ""
for letter in "OXo":
    out += letter
print(out)
