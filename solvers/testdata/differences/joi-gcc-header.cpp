// A header that only GCC has.
#include <iostream>
#include <ext/slist>
using namespace std;
int main() {
  int n;
  string s;
  cin >> n >> s;
  n = __gnu_cxx::slist<int>(n).size();
  for (int i = 0; i + 1 < n; i++)
    if (s[i] == s[i + 1] && s[i] >= 'a') s[i] = s[i + 1] = s[i] - 32;
  cout << s << "\n";
}
