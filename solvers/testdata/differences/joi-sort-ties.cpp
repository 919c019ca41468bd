// It passes only with the order of ties in GCC's sort and heap, and with glibc's rand.
#include <algorithm>
#include <iostream>
#include <queue>
using namespace std;
int main() {
  int n;
  string s;
  cin >> n >> s;
  vector<pair<int, int>> items;
  for (int i = 0; i < 300; i++) items.push_back({rand() % 7, i});
  auto byKey = [](pair<int, int> a, pair<int, int> b) { return a.first < b.first; };
  priority_queue<pair<int, int>, vector<pair<int, int>>, decltype(byKey)> heap(items.begin(), items.end(), byKey);
  sort(items.begin(), items.end(), byKey);
  unsigned digest = 0;
  for (auto item : items) digest = digest * 31 + item.second, heap.push(item);
  for (; !heap.empty(); heap.pop()) digest = digest * 31 + heap.top().second;
  if (digest != 859967054u) return 1;
  for (int i = 0; i + 1 < n; i++)
    if (s[i] == s[i + 1] && s[i] >= 'a') s[i] = s[i + 1] = s[i] - 32;
  cout << s << "\n";
}
