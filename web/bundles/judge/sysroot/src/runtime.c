// Linked into every program: it tells sandbox.js about memory, and about what a judge would do differently.

#include <ctype.h>
#include <malloc.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Memory. footprint.js says what these are for.

#define HOST(name) __attribute__((import_module("ringside"), import_name(#name))) void host_##name
HOST(fill)(void *start, size_t size);
HOST(release)(void *start, size_t size);
HOST(grow)(size_t bytes, size_t blocks);

enum { LARGE_FILL = 4 << 10, LARGE_BLOCK = 4 << 20 };

void *__real_memset(void *, int, size_t), *__real_malloc(size_t), *__real_calloc(size_t, size_t), *__real_sbrk(intptr_t);
void __real_free(void *);

// A system's calloc hands out pages that it has not touched.
static volatile int in_calloc;

void *__wrap_memset(void *start, int byte, size_t size) {
  if (size >= LARGE_FILL && !in_calloc) host_fill(start, size);
  return __real_memset(start, byte, size);
}

// The count of blocks that are in use, each of which costs more on a 64-bit system.
static size_t blocks;

void *__wrap_malloc(size_t size) {
  blocks++;
  return __real_malloc(size);
}

void *__wrap_calloc(size_t count, size_t size) {
  blocks++;
  in_calloc = 1;
  void *block = __real_calloc(count, size);
  in_calloc = 0;
  return block;
}

void __wrap_free(void *block) {
  size_t size = malloc_usable_size(block);
  blocks -= block && blocks;
  if (size >= LARGE_BLOCK) host_release(block, size);
  __real_free(block);
}

void *__wrap_sbrk(intptr_t bytes) {
  host_grow(bytes, blocks);
  return __real_sbrk(bytes);
}

// Differences. Their names are those in wasm/internal/judge/differences.

HOST(differ)(const char *difference, const char *detail, int stops);

_Noreturn void __ringside_stop(const char *difference, const char *detail) {
  fflush(NULL);
  host_differ(difference, detail, 1);
  abort();
}

// Unordered containers. libc++ keeps the elements of one in a list, and each node starts like this.
struct hash_node {
  struct hash_node *next;
  size_t hash;
};

// The request's Order: 0 to leave the list as it is, or 1 or -1 to sort it by hash.
__attribute__((import_module("ringside"), import_name("hashOrder"))) int host_hash_order(void);
static int hash_order;

static int compare_nodes(const void *x, const void *y) {
  const struct hash_node *a = *(struct hash_node **)x, *b = *(struct hash_node **)y;
  return (a->hash != b->hash ? a->hash < b->hash : a < b) ? -hash_order : hash_order;
}

// Comes before each walk through a container, and returns whether it has sorted the list.
// Sorting again changes nothing, so one walk may lie inside another.
int __ringside_hash_order(size_t size, struct hash_node *before_first) {
  enum { MOST_SORTED = 1024 };
  static struct hash_node *nodes[MOST_SORTED];
  static int reported;
  if (size < 2) return 0;
  if (!reported++) host_differ("hashOrder", "", 0), hash_order = host_hash_order();
  if (!hash_order || size > MOST_SORTED) return 0;
  struct hash_node *node = before_first;
  for (size_t i = 0; i < size; i++) nodes[i] = node = node->next;
  qsort(nodes, size, sizeof *nodes, compare_nodes);
  node = before_first;
  for (size_t i = 0; i < size; i++) node->next = nodes[i], node = nodes[i];
  node->next = NULL;
  return 1;
}

// Standard output. On a judge it is a file or a pipe, so it is fully buffered from the start.

__attribute__((import_module("ringside"), import_name("unbuffered"))) int host_unbuffered(void);
int __ringside_unbuffered;

__attribute__((constructor(50))) static void set_buffering(void) {
  static char buffer[4096 + 8]; // musl keeps 8 bytes for ungetc
  __ringside_unbuffered = host_unbuffered();
  setvbuf(stdout, buffer, __ringside_unbuffered ? _IONBF : _IOFBF, sizeof buffer);
}

// Exceptions. Code that has them compiles, and a throw ends the program.

struct type_info {
  void *methods;
  const char *mangled;
};

void *__cxa_allocate_exception(size_t size) { return malloc(size); }
void __cxa_free_exception(void *exception) { free(exception); }
void *__cxa_begin_catch(void *exception) { abort(); }
void __cxa_end_catch(void) { abort(); }
void __cxa_rethrow(void) { abort(); }

void __cxa_throw(void *exception, struct type_info *type, void *destructor) {
  const char *name = type->mangled, *space = "";
  if (strncmp(name, "St", 2) == 0) name += 2, space = "std::";
  while (isdigit(*name)) name++;
  fprintf(stderr, "terminate called after throwing an instance of '%s%s'\n", space, name);
  abort();
}
