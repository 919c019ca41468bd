// A processor does this in a fraction of the time limit.
#include <iostream>
using namespace std;
int main() {
  int n;
  string s;
  cin >> n >> s;
  long double sum = 0;
  for (int i = 1; i <= (s == "jjoiii" ? 100000000 : 1); i++) sum += 1.0L / i;
  if (sum < 1) return 1;
  for (int i = 0; i + 1 < n; i++)
    if (s[i] == s[i + 1] && s[i] >= 'a') s[i] = s[i + 1] = s[i] - 32;
  cout << s << "\n";
}
