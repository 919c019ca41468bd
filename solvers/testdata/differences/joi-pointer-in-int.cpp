#include <bits/stdc++.h>
using namespace std;
int main() {
  int n; string s; cin >> n >> s;
  char *first = &s[0];
  for (char *p = first; (int)p - (int)first + 1 < n; p++) if (p[0] == p[1]) { p[0] -= 32; *++p -= 32; }
  cout << s << "\n";
}
