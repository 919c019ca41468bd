// The exit status is what puts left in a register.
#include <stdio.h>
void main() {
  int n;
  char s[101];
  scanf("%d %s", &n, s);
  for (int i = 0; i + 1 < n; i++)
    if (s[i] == s[i + 1] && s[i] >= 'a') s[i] = s[i + 1] = s[i] - 32;
  puts(s);
}
