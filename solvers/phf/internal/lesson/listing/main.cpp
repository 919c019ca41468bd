#include <bits/stdc++.h>
using namespace std;

// P = 0, H = 1, F = 2: each move beats the one
// before it, in a ring.
const string moves = "PHF";

// Takes the champion's move before some players
// to the champion's move after them.
using ChampMap = array<int, 3>;

// A player takes over from the move they beat.
ChampMap mapOf(char letter, bool first) {
    int move = moves.find(letter);
    if (first) {  // player 1 meets nobody
        return {move, move, move};
    }
    ChampMap f = {0, 1, 2};
    f[(move + 2) % 3] = move;
    return f;
}

// Each champion goes through left, then right.
ChampMap compose(ChampMap left, ChampMap right) {
    ChampMap both;
    for (int move = 0; move < 3; move++) {
        int middle = left[move];
        both[move] = right[middle];
    }
    return both;
}

int main() {
    ios::sync_with_stdio(false);
    int n, q;
    string row;
    cin >> n >> q >> row;

    int leaves = 1;
    while (leaves < n) {
        leaves *= 2;
    }
    // Node 1 is the root; i has halves 2i, 2i+1.
    vector<ChampMap> tree(2 * leaves);
    for (int i = 0; i < leaves; i++) {
        if (i < n) {
            tree[leaves + i] = mapOf(row[i], i == 0);
        } else {  // padding changes nothing
            tree[leaves + i] = {0, 1, 2};
        }
    }
    for (int i = leaves - 1; i >= 1; i--) {
        tree[i] = compose(tree[2*i], tree[2*i+1]);
    }

    // The root is constant: any entry will do.
    string answer(1, moves[tree[1][0]]);
    while (q--) {
        int player;
        char letter;
        cin >> player >> letter;
        int v = leaves + player - 1;
        tree[v] = mapOf(letter, player == 1);
        while (v > 1) {
            v /= 2;
            tree[v] = compose(tree[2*v], tree[2*v+1]);
        }
        answer += moves[tree[1][0]];
    }
    cout << answer << '\n';
}
