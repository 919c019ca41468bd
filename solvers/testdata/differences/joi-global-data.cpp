// std::data is as new as C++17, so an older standard takes this.
#include <iostream>
using namespace std;
int data[101];
int main() {
  int n;
  string s;
  cin >> n >> s;
  data[n] = n;
  n = data[n];
  for (int i = 0; i + 1 < n; i++)
    if (s[i] == s[i + 1] && s[i] >= 'a') s[i] = s[i + 1] = s[i] - 32;
  cout << s << "\n";
}
