// Functions of <cmath> that also work in constants, as GCC's do. A constant is worked out with the
// 113 bits of long double and then rounded, so that exact results such as log2(1024) are exact.
#pragma once
#pragma clang system_header

namespace __ringside_math {

constexpr long double floor(long double x) {
  long double whole = (__int128)x;
  return whole > x ? whole - 1 : whole;
}

// The series of 2 atanh((x - 1) / (x + 1)), for x in [1, 2].
constexpr long double log_near_one(long double x) {
  long double ratio = (x - 1) / (x + 1), power = ratio, sum = 0;
  for (int n = 1; n < 90; n += 2, power *= ratio * ratio) sum += power / n;
  return 2 * sum;
}

constexpr long double log(long double x) {
  int exponent = 0;
  for (; x >= 2; x /= 2) exponent++;
  for (; x < 1; x *= 2) exponent--;
  return exponent * log_near_one(2) + log_near_one(x);
}

constexpr long double exp(long double x) {
  if (x < -1 || x > 1) {
    long double root = exp(x / 2);
    return root * root;
  }
  long double term = 1, sum = 0;
  for (int n = 1; n < 40; n++) sum += term, term *= x / n;
  return sum;
}

constexpr long double pow(long double base, long double exponent) {
  if (base == 0) return exponent == 0;
  long double size = exp(exponent * log(base < 0 ? -base : base));
  return base < 0 && (long long)exponent % 2 ? -size : size;
}

} // namespace __ringside_math

#define _RINGSIDE_CONSTANT(name, value)                                                            \
  template <class T> constexpr auto __ringside_##name(T argument) -> decltype(std::name(argument)) { \
    long double x = argument;                                                                      \
    return __builtin_is_constant_evaluated() ? (double)(value) : std::name(argument);              \
  }                                                                                                \
  namespace std {                                                                                  \
  using ::__ringside_##name;                                                                       \
  }

_RINGSIDE_CONSTANT(sqrt, __ringside_math::pow(x, 0.5L))
_RINGSIDE_CONSTANT(sqrtl, __ringside_math::pow(x, 0.5L))
_RINGSIDE_CONSTANT(cbrt, __ringside_math::pow(x, 1 / 3.0L))
_RINGSIDE_CONSTANT(log, __ringside_math::log(x))
_RINGSIDE_CONSTANT(log2, __ringside_math::log(x) / __ringside_math::log(2))
_RINGSIDE_CONSTANT(log10, __ringside_math::log(x) / __ringside_math::log(10))
_RINGSIDE_CONSTANT(floor, __ringside_math::floor(x))
_RINGSIDE_CONSTANT(ceil, -__ringside_math::floor(-x))
_RINGSIDE_CONSTANT(round, x < 0 ? -__ringside_math::floor(0.5L - x) : __ringside_math::floor(x + 0.5L))

template <class A, class B> constexpr auto __ringside_pow(A base, B exponent) -> decltype(std::pow(base, exponent)) {
  return __builtin_is_constant_evaluated() ? (double)__ringside_math::pow(base, exponent) : std::pow(base, exponent);
}
namespace std {
using ::__ringside_pow;
}
