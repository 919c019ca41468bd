// A standard header between quotes, and a function that only a debugging build calls.
#include "bits/stdc++.h"
#ifdef LOCAL
#include "debug.h"
#endif
using namespace std;
void log(auto value, source_location place = source_location::current()) { clog << place.line() << value; }
int main(int argc, char **argv, char **environment) {
  int n;
  string s;
  cin >> n >> s;
  vector<int> counts(n + "joi"sv.find(s[0]));
  for (int i = 0; i + 1 < n; i++)
    if (s[i] == s[i + 1] && s[i] >= 'a') s[i] = s[i + 1] = s[i] - 32;
  cout << s << "\n";
}
