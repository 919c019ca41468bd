// On x86-64 a size takes one place among the arguments, whatever the format says.
#include <cstdio>
#include <iostream>
using namespace std;
int main() {
  int n;
  string s;
  cin >> n >> s;
  char text[99];
  sprintf(text, "%d %lu %d", 1LL * n, s.size(), 7);
  if (text != to_string(n) + " " + to_string(n) + " 7") return 1;
  for (int i = 0; i + 1 < n; i++)
    if (s[i] == s[i + 1] && s[i] >= 'a') s[i] = s[i + 1] = s[i] - 32;
  cout << s << "\n";
}
