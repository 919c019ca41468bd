import sys
from functools import cache

input = sys.stdin.readline

# P = 0, H = 1, F = 2: each move beats the one
# before it, in a ring.
MOVES = "PHF"

# A map takes the champion's move before some
# players to the champion's move after them.
# There are only 27, so @cache pays: without it,
# Python is too slow for a million players.


# A player takes over from the move they beat.
@cache
def map_of(letter, first):
    move = MOVES.index(letter)
    if first:  # player 1 meets nobody
        return (move, move, move)
    f = [0, 1, 2]
    f[(move + 2) % 3] = move
    return tuple(f)


# Each champion goes through left, then right.
@cache
def compose(left, right):
    both = [0, 0, 0]
    for move in 0, 1, 2:
        middle = left[move]
        both[move] = right[middle]
    return tuple(both)


def main():
    n, q = map(int, input().split())
    row = input().strip()

    leaves = 1
    while leaves < n:
        leaves *= 2
    # Node 1 is the root; i has halves 2i, 2i+1.
    tree = [None] * (2 * leaves)
    for i in range(leaves):
        if i < n:
            tree[leaves + i] = map_of(row[i], i == 0)
        else:  # padding changes nothing
            tree[leaves + i] = (0, 1, 2)
    for i in range(leaves - 1, 0, -1):
        tree[i] = compose(tree[2*i], tree[2*i+1])

    # The root is constant: any entry will do.
    answer = [MOVES[tree[1][0]]]
    for _ in range(q):
        number, letter = input().split()
        player = int(number)
        v = leaves + player - 1
        tree[v] = map_of(letter, player == 1)
        while v > 1:
            v //= 2
            tree[v] = compose(tree[2*v], tree[2*v+1])
        answer.append(MOVES[tree[1][0]])
    print("".join(answer))


main()
