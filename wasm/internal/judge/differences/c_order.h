// Lets c_order.go evaluate an argument early. Its value is held in a temporary, which lasts
// until the call has returned. The temporaries form a stack, so recursion may come between.
#pragma clang system_header
#define __ringside_inner __attribute__((nodebug))

struct __ringside_held {
  const volatile void *value;
  struct __ringside_held *below;
};
static struct __ringside_held *__ringside_top __ringside_inner;

__ringside_inner static inline void __ringside_push(struct __ringside_held *held, const volatile void *value) {
  held->value = value;
  held->below = __ringside_top;
  __ringside_top = held;
}

__ringside_inner static inline struct __ringside_held *__ringside_pop(void) {
  struct __ringside_held *held = __ringside_top;
  __ringside_top = held->below;
  return held;
}

#ifndef __cplusplus

#define __ringside_type(x) __typeof__(((void)0, x))
#define __ringside_hold_copy(x) __ringside_push(&(struct __ringside_held){0}, (__ringside_type(x)[1]){x})
#define __ringside_take_copy(x) *(__ringside_type(x) *)__ringside_pop()->value

#define __ringside_assign(target, call)                                                            \
  ({                                                                                               \
    __ringside_inner const volatile void *__ringside_before = &target;                             \
    __ringside_inner __auto_type __ringside_value = call;                                          \
    if (__ringside_before != &target) __ringside_stop("argumentOrder", "");                        \
    target = __ringside_value;                                                                     \
  })

#else

extern "C" [[noreturn]] void __ringside_stop(const char *difference, const char *detail);

// If it is watched, a small variable's bytes are kept too. They show whether a copy would have had another value.
template <class T, bool watched> struct __ringside_holder : __ringside_held {
  using Object = __remove_reference_t(T);
  static constexpr auto size = watched && __is_lvalue_reference(T) && !__is_array(Object) && sizeof(Object) <= 32 ? sizeof(Object) : 0;
  char bytes[size];

  __ringside_inner __ringside_holder(T &&value) {
    __builtin_memcpy(bytes, (const void *)__builtin_addressof(value), size);
    __ringside_push(this, __builtin_addressof(value));
  }

  __ringside_inner static T &&take() {
    auto held = static_cast<__ringside_holder *>(__ringside_pop());
    if (size && __builtin_memcmp(held->bytes, (const void *)held->value, size)) __ringside_stop("argumentOrder", "");
    return static_cast<T &&>(*(Object *)held->value);
  }
};

template <class T> __ringside_inner T __ringside_copy(T value) { return value; }

#define __ringside_hold_reference(x) (void)__ringside_holder<decltype(x), false>(x)
#define __ringside_take_reference(x) (__ringside_holder<decltype(x), false>::take())
#define __ringside_hold_watched(x) (void)__ringside_holder<decltype(x), true>(x)
#define __ringside_take_watched(x) (__ringside_holder<decltype(x), true>::take())
#define __ringside_hold_copy(x) __ringside_hold_reference(__ringside_copy(x))
#define __ringside_take_copy(x) __ringside_take_reference(__ringside_copy(x))

#endif

#define __ringside_bare(...) __VA_ARGS__

// Expands the arguments of a macro before they are counted.
#define __ringside_apply(macro, ...) macro(__VA_ARGS__)
