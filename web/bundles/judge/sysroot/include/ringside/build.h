// Comes before every source. In C++ it follows the precompiled header, which so serves every build.
#pragma once
#pragma clang system_header

#include <ringside/width.h>

#ifndef __cplusplus
// Ends the run with no verdict. See src/runtime.c.
_Noreturn void __ringside_stop(const char *difference, const char *detail);
#elif defined(RINGSIDE_CHECKED)
extern "C" [[noreturn]] void __ringside_broken_rule(const char *message);
extern "C" [[noreturn]] void __ringside_bad_index(long index, long size);
static inline void __ringside_rule_failed(const char *message) { __ringside_broken_rule(message); }
static inline void __ringside_index_failed(long index, long size) { __ringside_bad_index(index, size); }
#else
static inline void __ringside_rule_failed(const char *) {}
static inline void __ringside_index_failed(long, long) {}
#endif
