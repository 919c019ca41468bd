// The stack is as large as the memory limit.
#include <iostream>
using namespace std;
int main() {
  int n;
  string s;
  cin >> n >> s;
  volatile char room[200000000];
  room[n] = room[199999999 - n] = 0;
  n += room[n];
  for (int i = 0; i + 1 < n; i++)
    if (s[i] == s[i + 1] && s[i] >= 'a') s[i] = s[i + 1] = s[i] - 32;
  cout << s << "\n";
}
