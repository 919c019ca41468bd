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

_LIBCPP_BEGIN_NAMESPACE_STD

// GCC makes a basic_string of any plain type.
template <class T> struct char_traits {
  using char_type = T;
  using int_type = unsigned long long;
  using off_type = streamoff;
  using pos_type = streampos;
  using state_type = mbstate_t;

  static constexpr void assign(T &to, const T &from) noexcept { to = from; }
  static constexpr bool eq(const T &a, const T &b) { return a == b; }
  static constexpr bool lt(const T &a, const T &b) { return a < b; }
  static T *assign(T *to, size_t count, T value) { return fill_n(to, count, value), to; }
  static T *move(T *to, const T *from, size_t count) { return (T *)memmove((void *)to, from, count * sizeof(T)); }
  static T *copy(T *to, const T *from, size_t count) { return move(to, from, count); }

  static constexpr int compare(const T *a, const T *b, size_t count) {
    for (size_t i = 0; i < count; i++)
      if (lt(a[i], b[i]) || lt(b[i], a[i])) return lt(a[i], b[i]) ? -1 : 1;
    return 0;
  }

  static constexpr size_t length(const T *text) {
    size_t count = 0;
    while (!eq(text[count], T())) count++;
    return count;
  }

  static constexpr const T *find(const T *text, size_t count, const T &value) {
    for (size_t i = 0; i < count; i++)
      if (eq(text[i], value)) return text + i;
    return nullptr;
  }
};

_LIBCPP_END_NAMESPACE_STD
