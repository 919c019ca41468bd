// The difference of two iterators has 64 bits on a judge.
#include <iostream>
using namespace std;
int main() {
  int n;
  string s;
  cin >> n >> s;
  n = (s.end() - s.begin()) * 1000000000 / 1000000000;
  for (int i = 0; i + 1 < n; i++)
    if (s[i] == s[i + 1] && s[i] >= 'a') s[i] = s[i + 1] = s[i] - 32;
  cout << s << "\n";
}
