#include <bits/stdc++.h>
using namespace std;

// A node stands for the lists that start one way.
struct Node {
  int child[3];    // by their next move
  long long count; // how many they are
  long long best;  // her best score, if tied so far
  int choice;      // the first move that scores it
};

// Every missing child is NOBODY, who scores 0.
const int NOBODY = 0, ROOT = 1;

int main() {
  ios::sync_with_stdio(false);
  cin.tie(nullptr);
  int n, k, win, draw;
  cin >> n >> k >> win >> draw;

  // Each move beats the next, in a ring.
  const string moves = "PRS";
  vector<Node> nodes(2);
  for (int opponent = 0; opponent < n; opponent++) {
    string list;
    cin >> list;

    // Down the new list, counting it in.
    vector<int> path;
    int at = ROOT;
    for (char letter : list) {
      int move = moves.find(letter);
      if (nodes[at].child[move] == NOBODY) {
        nodes[at].child[move] = nodes.size();
        nodes.push_back({});
      }
      path.push_back(at);
      at = nodes[at].child[move];
      nodes[at].count++;
    }

    // Whoever is tied to the end draws.
    nodes[at].best = draw * nodes[at].count;

    // Up again, trying her three moves.
    for (int round = k - 1; round >= 0; round--) {
      Node &here = nodes[path[round]];
      long long top = 0;
      int first = 0;
      for (int move = 0; move < 3; move++) {
        Node beaten = nodes[here.child[(move+1) % 3]];
        Node tied = nodes[here.child[move]];
        auto score = win * beaten.count + tied.best;
        // Of equal scores, the earlier letter stays.
        if (move == 0 || score > top) {
          top = score;
          first = move;
        }
      }
      here.best = top;
      here.choice = first;
    }

    // Her list follows the choices from the root.
    string hers;
    at = ROOT;
    for (int round = 0; round < k; round++) {
      int move = nodes[at].choice;
      hers += moves[move];
      at = nodes[at].child[move];
    }
    cout << hers << '\n';
  }
}
