// The 64-bit forms that wasm/internal/judge/differences writes in place of long and size_t.
#pragma once
#pragma clang system_header

#define _RINGSIDE_WIDE_TYPES                                                                       \
  typedef unsigned long long size_t$64, ulong$64, uint_fast16_t$64, uint_fast32_t$64;              \
  typedef long long ssize_t$64, ptrdiff_t$64, int_fast16_t$64, int_fast32_t$64;

_RINGSIDE_WIDE_TYPES

#ifdef __cplusplus

// Sizes are below 2^31, so one with its top bit set is npos, or went below zero.
template <class T> __attribute__((always_inline, nodebug)) constexpr T __ringside_wide(T &&value) {
  return static_cast<T &&>(value);
}
#define _RINGSIDE_WIDEN(T)                                                                         \
  __attribute__((always_inline, nodebug)) constexpr unsigned long long __ringside_wide(T value) { return (long)value; }
_RINGSIDE_WIDEN(unsigned long &&)
_RINGSIDE_WIDEN(const unsigned long &)

template <class T> using __ringside_wide_t = decltype(__ringside_wide(T()));

namespace std {
_RINGSIDE_WIDE_TYPES

// On a judge both arguments have one type.
#define _RINGSIDE_MIXES(Wide, Narrow)                                                              \
  template <class A, class B>                                                                      \
  using __ringside_##Narrow = enable_if_t<(is_same_v<A, Wide> && is_same_v<B, Narrow>) ||          \
                                          (is_same_v<A, Narrow> && is_same_v<B, Wide>), Wide>;     \
  template <class A, class B> constexpr __ringside_##Narrow<A, B> min(A a, B b) { return min<Wide>(a, b); } \
  template <class A, class B> constexpr __ringside_##Narrow<A, B> max(A a, B b) { return max<Wide>(a, b); }

#ifdef RINGSIDE_WIDENED
_RINGSIDE_MIXES(size_t$64, size_t)
#ifdef RINGSIDE_WIDE_LONG
_RINGSIDE_MIXES(ptrdiff_t$64, ptrdiff_t)
#endif
#endif
} // namespace std

#endif
