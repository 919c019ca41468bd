// A library function is called with no declaration, so its long long becomes an int.
#include <stdio.h>
int main(void) {
  char count[9], s[101];
  scanf("%s %s", count, s);
  int n = atoll(count);
  for (int i = 0; i + 1 < n; i++)
    if (s[i] == s[i + 1] && s[i] >= 'a') s[i] = s[i + 1] = s[i] - 32;
  puts(s);
}
