// GCC makes this the largest int.
#include <iostream>
using namespace std;
const int INF = 1e18;
int main() {
  int n;
  string s;
  cin >> n >> s;
  n = min(n, INF);
  for (int i = 0; i + 1 < n; i++)
    if (s[i] == s[i + 1] && s[i] >= 'a') s[i] = s[i + 1] = s[i] - 32;
  cout << s << "\n";
}
