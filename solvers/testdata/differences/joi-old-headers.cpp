// Headers from before C++11.
#include <ext/numeric>
#include <iostream>
#include <tr1/unordered_map>
using namespace std;
int main() {
  int n;
  string s;
  cin >> n >> s;
  tr1::unordered_map<int, int> cubes;
  cubes[n] = __gnu_cxx::power(n, 3);
  n = cubes[n] / n / n;
  for (int i = 0; i + 1 < n; i++)
    if (s[i] == s[i + 1] && s[i] >= 'a') s[i] = s[i + 1] = s[i] - 32;
  cout << s << "\n";
}
