// Reports what a check caught. The reports use the usual words of such tools,
// so that the page and the terminal explain them alike.

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

// The library's checks; see <ringside/build.h>.

void __ringside_broken_rule(const char *message) {
  fputs(message, stderr);
  abort();
}

void __ringside_bad_index(long index, long size) {
  fprintf(stderr,
          "libc++ Hardening assertion index < size failed: out-of-bounds index %ld, but the container holds %ld "
          "elements\n",
          index, size);
  abort();
}

// The compiler's checks. These are the layouts of Clang's -fsanitize.

struct place {
  const char *file;
  uint32_t line, column;
};

struct type {
  uint16_t kind;
  uint16_t is_signed : 1, log_bits : 15;
  char name[];
};

struct check {
  struct place place;
  struct type *type, *other_type;
};

// A value that is wider than a pointer is passed by its address.
static __int128 value_of(const struct type *type, uintptr_t value) {
  int bits = 1 << type->log_bits;
  if (bits == 128) return *(__int128 *)value;
  if (bits == 64) return type->is_signed ? (__int128)*(int64_t *)value : (__int128)*(uint64_t *)value;
  return type->is_signed ? (__int128)((int32_t)(value << (32 - bits)) >> (32 - bits)) : (__int128)value;
}

static const char *decimal(const struct type *type, uintptr_t value) {
  enum { ROOM = 42 };
  __int128 n = value_of(type, value);
  char *digits = (char *)calloc(ROOM, 1) + ROOM - 1;
  unsigned __int128 rest = n < 0 ? -(unsigned __int128)n : n;
  do *--digits = '0' + rest % 10;
  while (rest /= 10);
  if (n < 0) *--digits = '-';
  return digits;
}

#define HANDLER(name) void __ubsan_handle_##name
#define FAIL(format, ...)                                                                          \
  fprintf(stderr, "%s:%u:%u: runtime error: " format "\n", check->place.file, check->place.line,   \
          check->place.column, ##__VA_ARGS__),                                                     \
      abort()

HANDLER(out_of_bounds_abort)(struct check *check, uintptr_t index) {
  FAIL("index %s out of bounds for type %s", decimal(check->other_type, index), check->type->name);
}

static void overflow(struct check *check, uintptr_t left, char sign, uintptr_t right) {
  FAIL("signed integer overflow: %s %c %s cannot be represented in type %s", decimal(check->type, left), sign,
       decimal(check->type, right), check->type->name);
}

HANDLER(add_overflow_abort)(struct check *check, uintptr_t a, uintptr_t b) { overflow(check, a, '+', b); }
HANDLER(sub_overflow_abort)(struct check *check, uintptr_t a, uintptr_t b) { overflow(check, a, '-', b); }
HANDLER(mul_overflow_abort)(struct check *check, uintptr_t a, uintptr_t b) { overflow(check, a, '*', b); }

HANDLER(negate_overflow_abort)(struct check *check, uintptr_t value) {
  FAIL("negation of %s cannot be represented in type %s", decimal(check->type, value), check->type->name);
}

HANDLER(divrem_overflow_abort)(struct check *check, uintptr_t left, uintptr_t right) {
  if (value_of(check->type, right) != 0) overflow(check, left, '/', right);
  FAIL("division by zero");
}

HANDLER(shift_out_of_bounds_abort)(struct check *check, uintptr_t left, uintptr_t right) {
  const char *exponent = decimal(check->other_type, right);
  if (*exponent == '-') FAIL("shift exponent %s is negative", exponent);
  FAIL("shift exponent %s is too large for %d-bit type %s", exponent, 1 << check->type->log_bits,
       check->type->name);
}

HANDLER(type_mismatch_v1_abort)(struct check *check, uintptr_t pointer) {
  FAIL("access through null pointer of type %s", check->type->name);
}

HANDLER(missing_return)(struct check *check) {
  FAIL("execution reached the end of a value-returning function without returning a value");
}
