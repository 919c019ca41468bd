// An address just past an array is no bad index.
#include <algorithm>
#include <iostream>
using namespace std;
int a[4], grid[2][3];
int main() {
  int n;
  string s;
  cin >> n >> s;
  fill(a, a + 4, 1);
  fill(&a[0], &a[4], 1);
  fill(grid[0], grid[2], 0);
  int *end = &grid[1][3];
  n += end[-1] + *max_element(grid[1], grid[1] + 3);
  for (int i = 0; i + 1 < n; i++)
    if (s[i] == s[i + 1] && s[i] >= 'a') s[i] = s[i + 1] = s[i] - 32;
  cout << s << "\n";
}
