// Comes before every C++ source, and after the precompiled header, which so serves both builds.
#pragma once
#pragma clang system_header

#include <__assertion_handler>
#include <ringside/gnu.h>

#ifdef RINGSIDE_CHECKED
extern "C" [[noreturn]] void __ringside_broken_rule(const char *message);
extern "C" [[noreturn]] void __ringside_bad_index(long index, long size);
static inline void __ringside_rule_failed(const char *message) { __ringside_broken_rule(message); }
static inline void __ringside_index_failed(long index, long size) { __ringside_bad_index(index, size); }
#else
static inline void __ringside_rule_failed(const char *) {}
static inline void __ringside_index_failed(long, long) {}
#endif
