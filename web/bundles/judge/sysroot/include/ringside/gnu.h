// The helpers of GCC's library that contestants call.
#pragma once

namespace std {
inline namespace __ringside {

template <class T> constexpr T __gcd(T a, T b) {
  while (b != 0) {
    T rest = a % b;
    a = b;
    b = rest;
  }
  return a;
}

template <class T> constexpr T __lg(T n) {
  T log = -1;
  if constexpr (sizeof(T) > sizeof(long long)) {
    for (; n > 0; n >>= 1) log++;
  } else if (n != 0) {
    log = 63 - __builtin_clzll(n);
  }
  return log;
}

} // namespace __ringside
} // namespace std
