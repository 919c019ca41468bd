// Functions that WASI's library lacks, or does in another way than glibc.

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/mman.h>
#include <unistd.h>

_Noreturn void __ringside_stop(const char *difference, const char *detail);

// A merge sort, so equal elements keep their order.
static void merge_sort(char *items, size_t count, size_t size, int (*compare)(const void *, const void *), char *spare) {
  if (count < 2) return;
  char *left = items, *middle = items + count / 2 * size, *right = middle, *end = items + count * size, *out = spare;
  merge_sort(left, count / 2, size, compare, spare);
  merge_sort(right, count - count / 2, size, compare, spare);
  for (; left < middle; out += size) {
    char **next = right == end || compare(left, right) <= 0 ? &left : &right;
    memcpy(out, *next, size);
    *next += size;
  }
  memcpy(items, spare, out - spare);
}

void qsort(void *items, size_t count, size_t size, int (*compare)(const void *, const void *)) {
  char *spare = malloc(count * size);
  merge_sort(items, count, size, compare, spare);
  free(spare);
}

// Each number is the sum of those 3 and 31 places before it. A multiplicative generator makes the first 31.
static uint32_t history[31];
static int position = -1;

int rand(void) {
  if (position < 0) srand(1);
  uint32_t sum = history[(position + 3) % 31] += history[position];
  position = (position + 1) % 31;
  return sum >> 1;
}

void srand(unsigned seed) {
  history[0] = seed ? seed : 1;
  for (int i = 1; i < 31; i++) history[i] = (16807LL * (int32_t)history[i - 1] % INT32_MAX + INT32_MAX) % INT32_MAX;
  position = 0;
  for (int i = 0; i < 310; i++) rand();
}

char *gets(char *line) {
  if (!fgets(line, INT32_MAX, stdin)) return NULL;
  line[strcspn(line, "\n")] = 0;
  return line;
}

// A mapping is a copy of the file, with zeros to the end of its last page. It is never freed.
void *mmap(void *wanted, size_t length, int protection, int flags, int file, off_t offset) {
  enum { PAGE = 4096 };
  char *start = calloc((length + PAGE - 1) / PAGE, PAGE);
  if (!start) return MAP_FAILED;
  if (flags & MAP_ANONYMOUS) return start;
  if (flags & MAP_SHARED && protection & PROT_WRITE) __ringside_stop("function", "mmap");
  off_t position = lseek(file, 0, SEEK_CUR);
  if (position < 0) return MAP_FAILED;
  lseek(file, offset, SEEK_SET);
  read(file, start, length);
  lseek(file, position, SEEK_SET);
  return start;
}

int munmap(void *start, size_t length) { return 0; }

// Windows' commands for its console are not found on a judge, and the program goes on.
int system(const char *command) {
  const char *known[] = {"pause", "cls", "color", "title", "chcp"};
  for (int i = 0; command && i < sizeof known / sizeof *known; i++)
    if (strncasecmp(command, known[i], strlen(known[i])) == 0) return 127 << 8;
  __ringside_stop("function", "system");
}

_Noreturn void longjmp(int *buffer, int value) { __ringside_stop("function", "longjmp"); }
