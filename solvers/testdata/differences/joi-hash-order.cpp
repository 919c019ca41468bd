// It passes only with the order of GCC's hash tables.
#include <iostream>
#include <unordered_set>
using namespace std;
int main() {
  int n;
  string s;
  cin >> n >> s;
  unordered_set<int> numbers;
  for (int i = 0; i < 40; i++) numbers.insert(i * 5 % 41);
  string order;
  for (int number : numbers) order += char('0' + number);
  if (order != "OJE@;61UPKFC>X9VS4QNID?:W5R0MH38=BGL27<A") return 1;
  for (int i = 0; i + 1 < n; i++)
    if (s[i] == s[i + 1] && s[i] >= 'a') s[i] = s[i + 1] = s[i] - 32;
  cout << s << "\n";
}
