// What GCC has always let pass.
#include <algorithm>
#include <iostream>
using namespace std;
main() {
  int n;
  string s;
  cin >> n >> s;
  register int k = n;
  int marks[n] = {0};
  char narrow[] = {k};
  random_shuffle(marks, marks + n);
  n = narrow[0] + marks[0];
  for (int i = 0; i + 1 < n; i++)
    if (s[i] == s[i + 1] && s[i] >= 'a') s[i] = s[i + 1] = s[i] - 32;
  cout << s << "\n";
}
