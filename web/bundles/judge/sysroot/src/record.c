// Writes the log of a recorded run. wasm/internal/judge/trace/native adds the calls of these hooks to
// the linked program, and reads the log. It leaves alone every function whose name starts with record_.

#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>
#include <wasi/api.h>

#define HOST(name) __attribute__((import_module("recorder"), import_name(#name))) host_##name
void HOST(append)(const void *bytes, uint32_t size);
uint32_t HOST(setting)(int index);
int HOST(stream_of)(int descriptor);
int HOST(is_late)(void);
_Noreturn void HOST(stop)(void);

#define HOOK(name) __attribute__((export_name("record_" #name), no_builtin)) void record_##name

// An event's first word has its kind in the low bits, and an operand in the rest.
enum { SITE, ENTER, LEAVE, LOAD, COPY, LIBRARY_LOAD, BASE, STORE, LIBRARY_STORE, FILL, ALLOCATE, FREE, LOCAL, STACK, OUTPUT, MARK };
enum { KIND_BITS = 4 };
enum { MARK_AGAIN, MARK_CUT };

enum { WORDS = 4096, MOST_DEPTH = 1 << 20, MOST_LINES = 1 << 15, MOST_RANGES = 16, LIBRARY_LOADS = 64 };

// A call of one of the source's own functions. Its variables lie from floor up to top.
struct call {
  uint32_t site, statement, loops, floor, top, address;
};

// This lies below the program's arrays, where running past their ends does not reach.
static struct {
  uint32_t counts_only, statements_left, ticks;
  int64_t bytes_left;
  uint32_t depth;
  struct call call;
  uint32_t pending, pending_end; // what the library has written, and is not in the log yet
  uint32_t loads_left, loaded[16];
  uint32_t ranges, globals[MOST_RANGES][2];
  uint32_t heap, heap_end;
  uint32_t used, words[WORDS];
} s __attribute__((section(".rodata.recorder")));

static struct call callers[MOST_DEPTH];
static uint32_t counts[MOST_LINES];

extern char __heap_base, __stack_high;

// The log.

static void record_send(void) {
  host_append(s.words, 4 * s.used);
  s.bytes_left -= 4 * s.used;
  s.used = 0;
}

static void record_word(uint32_t word) {
  s.words[s.used++] = word;
  if (s.used == WORDS) record_send();
}

typedef uint32_t any_word __attribute__((aligned(1)));

static void record_bytes(int kind, uint32_t address, uint32_t size) {
  if (s.counts_only) return;
  const uint8_t *bytes = (const uint8_t *)address;
  uint32_t repeats = 8;
  while (repeats < size && bytes[repeats] == bytes[repeats - 8]) repeats++;
  int is_fill = size >= 32 && repeats == size;
  record_word((is_fill ? FILL : kind) | size << KIND_BITS);
  record_word(address);
  for (uint32_t at = 0; at < (is_fill ? 8 : size) && s.bytes_left > 0; at += 4) record_word(*(any_word *)(bytes + at));
}

static void record_pending(void) {
  uint32_t size = s.pending_end - s.pending;
  s.pending_end = s.pending;
  if (size) record_bytes(LIBRARY_STORE, s.pending, size);
}

static void record_event(int kind, uint32_t operand) {
  if (s.counts_only) return;
  record_pending();
  record_word(kind | operand << KIND_BITS);
}

static void record_pair(int kind, uint32_t operand, uint32_t word) {
  if (s.counts_only) return;
  record_event(kind, operand);
  record_word(word);
}

static _Noreturn void record_cut(void) {
  record_event(MARK, MARK_CUT);
  s.counts_only = 0; // half a count is of no use
  host_stop();
}

static void record_tick(void) {
  if (s.bytes_left <= 0 || (++s.ticks % 16384 == 0 && host_is_late())) record_cut();
}

HOOK(start)(void) {
  s.counts_only = host_setting(0), s.statements_left = host_setting(1), s.bytes_left = host_setting(2) - 8 * WORDS;
  s.call.floor = s.call.top = (uint32_t)&__stack_high;
}

HOOK(watch)(uint32_t start, uint32_t end) { s.globals[s.ranges][0] = start, s.globals[s.ranges++][1] = end; }

HOOK(finish)(void) {
  if (s.counts_only) return host_append(counts, sizeof counts);
  record_pending();
  record_send();
}

// Where the program is. A statement begins on each new line, and on each new round of a loop within a line.

static void record_statement(void) {
  if (s.statements_left-- == 0) record_cut();
  record_tick();
  counts[s.call.statement % MOST_LINES]++;
  s.call.loops = 0;
  s.loads_left = LIBRARY_LOADS;
}

HOOK(site)(uint32_t site, uint32_t statement) {
  if (site == s.call.site) return;
  s.call.site = site;
  if (statement != s.call.statement) s.call.statement = statement, record_statement();
  record_event(SITE, site);
}

HOOK(loop)(uint32_t bit) {
  if (s.call.loops & bit) record_statement(), record_event(MARK, MARK_AGAIN);
  s.call.loops |= bit;
}

HOOK(enter)(uint32_t function, uint32_t address, uint32_t size) {
  if (s.depth == MOST_DEPTH) record_cut();
  callers[s.depth++] = s.call;
  s.call = (struct call){.site = -1, .floor = size ? address : s.call.floor, .top = size ? address + size : s.call.floor, .address = address};
  record_pair(ENTER, function, address);
}

HOOK(leave)(uint64_t result) {
  s.call = callers[--s.depth];
  s.loads_left = LIBRARY_LOADS;
  record_pair(LEAVE, 0, result);
  if (!s.counts_only) record_word(result >> 32);
}

// An array of variable size moves the stack.
HOOK(stack)(uint32_t pointer) {
  if (pointer < s.call.floor) record_pair(STACK, s.call.floor - pointer, pointer);
  s.call.floor = pointer;
}

// Memory. The library's own calls and globals stay out of the log.

enum { LENT_BYTES = 64 };

// The library may call back with a reference to one of its own variables, as sort does. That is then logged.
static void record_lent(uint32_t address, uint32_t size) {
  uint32_t end = callers[s.depth - 1].floor;
  if (address < s.call.top || address >= end) return;
  record_pending();
  record_bytes(LIBRARY_STORE, address, size < end - address ? size : end - address);
}

HOOK(local)(uint32_t variable, uint32_t address) {
  record_lent(address, LENT_BYTES);
  record_pair(LOCAL, variable, address);
}

// If the address is the sum of the last addition, its first operand is the pointer that was indexed.
static void record_base(uint32_t address, uint32_t sum, uint32_t base) {
  if (address == sum && base && base != s.call.address) record_pair(BASE, 0, base);
}

HOOK(load)(uint32_t address, uint32_t offset, uint32_t size, uint32_t is_copy, uint32_t sum, uint32_t base) {
  if (offset >= LENT_BYTES) record_lent(address + offset, size);
  record_base(address, sum, base);
  record_pair(is_copy ? COPY : LOAD, size, address + offset);
}

HOOK(store)(uint32_t address, uint32_t offset, uint32_t size, uint32_t sum, uint32_t base) {
  if (size == 4) record_lent(*(any_word *)(address + offset), LENT_BYTES);
  record_pending();
  record_base(address, sum, base);
  record_bytes(STORE, address + offset, size);
}

static int record_is_watched(uint32_t address) {
  if (address < (uint32_t)&__stack_high) return address >= s.call.floor;
  if (address >= (uint32_t)&__heap_base) return 1;
  for (uint32_t i = 0; i < s.ranges; i++)
    if (address >= s.globals[i][0] && address < s.globals[i][1]) return 1;
  return 0;
}

HOOK(library_load)(uint32_t address, uint32_t size) {
  if (!s.loads_left || !size || !record_is_watched(address)) return;
  // A load is left out if it repeats a recent one in the same statement.
  uint32_t *slot = &s.loaded[address / 4 % 16], stamp = address + (s.statements_left << 20);
  if (*slot == stamp) return;
  *slot = stamp;
  s.loads_left--;
  record_pair(LIBRARY_LOAD, size, address);
}

// Neighbouring stores become one event.
HOOK(library_store)(uint32_t address, uint32_t size) {
  if (!size || s.counts_only || !record_is_watched(address)) return;
  record_tick();
  if (address > s.pending_end || address + size < s.pending || s.pending == s.pending_end) {
    record_pending();
    s.pending = s.pending_end = address;
  }
  if (address < s.pending) s.pending = address;
  if (address + size > s.pending_end) s.pending_end = address + size;
}

// The heap. No address is used twice, and a gap lies around each block, so that a bad access can be told.

enum { GAP = 64, PAGE = 64 << 10 };

static __attribute__((noinline)) void *record_allocate(size_t size, size_t alignment) {
  if (size >= 1u << (32 - KIND_BITS)) record_cut();
  if (alignment < 16) alignment = 16;
  if (s.heap_end - s.heap < size + alignment + 2 * GAP) {
    uint32_t more = (size + alignment + 2 * GAP + PAGE) / PAGE * PAGE, start = (uint32_t)sbrk(more);
    if (start == -1u) record_cut();
    s.heap = start, s.heap_end = start + more;
  }
  uint32_t block = (s.heap + GAP + alignment - 1) & -alignment;
  s.heap = block + size;
  ((size_t *)block)[-GAP / 8] = size;
  record_pair(ALLOCATE, size, block);
  return (void *)block;
}

static __attribute__((noinline)) size_t record_size_of(void *block) { return block ? ((size_t *)block)[-GAP / 8] : 0; }

void *malloc(size_t size) { return record_allocate(size, 0); }
void *aligned_alloc(size_t alignment, size_t size) { return record_allocate(size, alignment); }
int posix_memalign(void **block, size_t alignment, size_t size) { return *block = record_allocate(size, alignment), 0; }
size_t malloc_usable_size(void *block) { return record_size_of(block); }

void free(void *block) {
  if (block) record_pair(FREE, 0, (uint32_t)block);
}

void *calloc(size_t count, size_t size) {
  void *block = record_allocate((uint64_t)count * size >> 32 ? -1 : count * size, 0);
  record_library_store((uint32_t)block, count * size); // new memory is zero
  return block;
}

void *realloc(void *old, size_t size) {
  void *block = record_allocate(size, 0);
  memcpy(block, old, size < record_size_of(old) ? size : record_size_of(old));
  free(old);
  return block;
}

void *__libc_malloc(size_t) __attribute__((alias("malloc")));
void *__libc_calloc(size_t, size_t) __attribute__((alias("calloc")));
void __libc_free(void *) __attribute__((alias("free")));

// Files. Output has no buffer, so that each byte is written by the statement that prints it.

__wasi_errno_t __real___wasi_fd_read(int, const __wasi_iovec_t *, size_t, size_t *);
__wasi_errno_t __real___wasi_fd_write(int, const __wasi_ciovec_t *, size_t, size_t *);
int __real_setvbuf(FILE *, char *, int, size_t);
FILE *__real_fopen(const char *, const char *);

__wasi_errno_t __wrap___wasi_fd_read(int descriptor, const __wasi_iovec_t *parts, size_t count, size_t *done) {
  __wasi_errno_t error = __real___wasi_fd_read(descriptor, parts, count, done);
  for (size_t left = error ? 0 : *done, size; left; left -= size, parts++) {
    size = left < parts->buf_len ? left : parts->buf_len;
    record_library_store((uint32_t)parts->buf, size);
  }
  return error;
}

__wasi_errno_t __wrap___wasi_fd_write(int descriptor, const __wasi_ciovec_t *parts, size_t count, size_t *done) {
  __wasi_errno_t error = __real___wasi_fd_write(descriptor, parts, count, done);
  int stream = host_stream_of(descriptor);
  if (error || stream < 0) return error;
  for (size_t i = 0; i < count; i++) record_library_load((uint32_t)parts[i].buf, parts[i].buf_len);
  record_pair(OUTPUT, stream, *done);
  return 0;
}

int __wrap_setvbuf(FILE *file, char *buffer, int mode, size_t size) { return __real_setvbuf(file, NULL, _IONBF, 0); }

FILE *__wrap_fopen(const char *name, const char *mode) {
  FILE *file = __real_fopen(name, mode);
  if (file && *mode != 'r') __real_setvbuf(file, NULL, _IONBF, 0);
  return file;
}
