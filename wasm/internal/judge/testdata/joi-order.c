// Calls whose arguments share state. The page must print what GCC's build does.
#include <stdio.h>

struct pair { int a, b; };
int counter, table[9];
const char *text = "abcdef";

int next(void) { return ++counter; }
char letter(void) { return *text++; }
struct pair both(int a, int b) { return (struct pair){a, b}; }
void show(struct pair p, const char *between, struct pair q) { printf("%d %d%s%d %d\n", p.a, p.b, between, q.a, q.b); }
int join(int a, int b) { return 3 * a + b; }
int build(int depth) { return depth ? join(build(depth - 1), build(depth - 1)) : next(); }
int store(int i) { return table[i] = next(); }

int main(void) {
    printf("%d %s %d %d\n", next(), "and", counter, next());
    printf("%c%c%c%c\n", letter(), letter(), getchar(), getchar());
    show(both(next(), next()), " | ",
         both(next(), counter));
    table[0] = store(1);
    printf("%d %d %d\n", build(4), store(2), table[2]);
    return 0;
}
