#include <stdio.h>

char moves[1000001];

int main(void) {
    if (!freopen("rps.in", "r", stdin) || !freopen("rps.out", "w", stdout)) return 1;

    int n, k, w, d;
    if (scanf("%d %d %d %d", &n, &k, &w, &d) != 4) return 1;

    for (int opponent = 0; opponent < n; opponent++) {
        if (scanf("%s", moves) != 1) return 1;
    }
    return 0;
}
