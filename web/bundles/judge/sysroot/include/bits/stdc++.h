// GCC's header for the whole standard library. <cassert> is not precompiled, so that NDEBUG counts.
#include <ringside/prelude.h>

#include <cassert>
