#include <stdio.h>
#include <stdlib.h>
#include <string.h>
typedef struct node {
    int count;
    struct node *next;
} node;
struct flags {
    unsigned on : 1;
    int level : 5;
};
static char text[200];
node *push(node *head, int count) {
    static int made;
    node *fresh = malloc(sizeof *fresh);
    made++;
    fresh->count = count * made;
    fresh->next = head;
    return fresh;
}
int sum(const int *values, int size) {
    int total = 0;
    for (int i = 0; i < size; i++)
        total += values[i];
    return total;
}
int main(void) {
    int n = 0;
    freopen("joi.in", "r", stdin);
    freopen("joi.out", "w", stdout);
    scanf("%d %s", &n, text);
    node *head = NULL;
    for (int i = 1; i <= n; i++)
        head = push(head, i);
    int *grown = calloc(2, sizeof(int));
    grown[1] = head->next->count;
    grown = realloc(grown, 40 * sizeof(int));
    int local[3] = {1, 2, 3};
    int total = sum(grown, 2) + sum(local, 3);
    struct flags f;
    f.on = 1;
    f.level = -3;
    unsigned char small = 200;
    double ratio = total / 4.0;
    long wide = 1L << 40;
    text[0] = 'O';
    text[1] = 'X';
    free(grown);
    printf("%s\n", text);
    return 0;
}
