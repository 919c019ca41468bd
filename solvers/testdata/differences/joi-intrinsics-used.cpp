// An instruction of x86.
#include <immintrin.h>
#include <iostream>
using namespace std;
int main() {
  int n;
  string s;
  cin >> n >> s;
  n = _mm_cvtsi128_si32(_mm_set1_epi32(n));
  for (int i = 0; i + 1 < n; i++)
    if (s[i] == s[i + 1] && s[i] >= 'a') s[i] = s[i + 1] = s[i] - 32;
  cout << s << "\n";
}
