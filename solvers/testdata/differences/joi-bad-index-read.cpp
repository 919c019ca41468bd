// The index is one too large where the element is only passed by reference.
#include <algorithm>
#include <iostream>
using namespace std;
int best[3], after[3] = {1, 1, 1};
int main() {
  int n;
  string s;
  cin >> n >> s;
  int k = n > 0 ? 3 : 0;
  cout << max(best[k], 1);
  for (int i = 0; i + 1 < n; i++)
    if (s[i] == s[i + 1] && s[i] >= 'a') s[i] = s[i + 1] = s[i] - 32;
  cout << s << "\n";
}
