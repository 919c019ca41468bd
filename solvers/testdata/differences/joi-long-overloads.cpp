// long and long long are two types of one size.
#include <iostream>
using namespace std;
long twice(long x) { return 2 * x; }
long long twice(long long x) { return 2 * x; }
int main() {
  int n;
  string s;
  cin >> n >> s;
  long big = n * 10000000000L;
  n = twice(big) / twice(10000000000LL);
  for (int i = 0; i + 1 < n; i++)
    if (s[i] == s[i + 1] && s[i] >= 'a') s[i] = s[i + 1] = s[i] - 32;
  cout << s << "\n";
}
