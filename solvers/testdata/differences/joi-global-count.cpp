// <iostream> brings no std::count, and a map has a method of that name.
#include <iostream>
#include <map>
using namespace std;
int count;
int main() {
  int n;
  string s;
  cin >> n >> s;
  map<char, int> seen;
  for (char c : s) count += 1 + seen.count(c);
  n = count;
  for (int i = 0; i + 1 < n; i++)
    if (s[i] == s[i + 1] && s[i] >= 'a') s[i] = s[i + 1] = s[i] - 32;
  cout << s << "\n";
}
