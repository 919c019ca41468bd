// The library's stdio has a read and a write of its own.
#include <stdio.h>
int n;
char s[101];
void read(void) { scanf("%d %s", &n, s); }
void writev(void) { puts(s); }
int main(void) {
  read();
  for (int i = 0; i + 1 < n; i++)
    if (s[i] == s[i + 1] && s[i] >= 'a') s[i] = s[i + 1] = s[i] - 32;
  writev();
}
