#pragma once

// The maps' inner loops are written so that a compiler can do several texels at once.

/// Before a loop whose passes do not depend on each other.
#ifdef __clang__
#define EACH_ALONE _Pragma("clang loop vectorize(assume_safety)")
#else
#define EACH_ALONE _Pragma("GCC ivdep")
#endif

/// Before a function, to build it also for processors that do eight at once. Both versions give the same numbers.
#if defined(__x86_64__) && defined(__linux__) && !defined(__clang__)
#define WIDE_LOOPS [[gnu::target_clones("avx2", "default")]]
#else
#define WIDE_LOOPS
#endif
