// On a judge npos does not fit in an unsigned, so this never prints.
#include <iostream>
using namespace std;
int main() {
  int n;
  string s;
  cin >> n >> s;
  unsigned at = s.find('x');
  if (at == string::npos) cout << "none";
  for (int i = 0; i + 1 < n; i++)
    if (s[i] == s[i + 1] && s[i] >= 'a') s[i] = s[i + 1] = s[i] - 32;
  cout << s << "\n";
}
