// The recursion has no end, and keeps nothing in memory but its calls.
#include <iostream>
using namespace std;
int depth(int n) { return depth(n + 1) % 7 + depth(n + 2); }
int main() {
  int n;
  string s;
  cin >> n >> s;
  n = depth(n);
  for (int i = 0; i + 1 < n; i++)
    if (s[i] == s[i + 1] && s[i] >= 'a') s[i] = s[i + 1] = s[i] - 32;
  cout << s << "\n";
}
