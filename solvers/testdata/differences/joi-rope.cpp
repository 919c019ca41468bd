// A container that only GCC has.
#include <ext/rope>
#include <iostream>
using namespace std;
int main() {
  int n;
  string s;
  cin >> n >> s;
  __gnu_cxx::crope text(s.c_str());
  n = text.size();
  for (int i = 0; i + 1 < n; i++)
    if (s[i] == s[i + 1] && s[i] >= 'a') s[i] = s[i + 1] = s[i] - 32;
  cout << s << "\n";
}
