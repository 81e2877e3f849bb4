#pragma once

// The maps' inner loops are written so that a compiler can do several texels at once. These are only hints.

/// Before a loop whose passes do not depend on each other.
#if defined(__clang__)
#define INDEPENDENT_ITERATIONS _Pragma("clang loop vectorize(assume_safety)")
#elif defined(__GNUC__)
#define INDEPENDENT_ITERATIONS _Pragma("GCC ivdep")
#else
#define INDEPENDENT_ITERATIONS
#endif

/// Before a function, to build it also for processors that do eight at once. Both versions give the same numbers.
/// The choice is made while the program loads, before ThreadSanitizer has started, and that would crash it.
#if defined(__x86_64__) && defined(__linux__) && defined(__GNUC__) && !defined(__clang__) &&                           \
    !defined(__SANITIZE_THREAD__)
#define ALSO_FOR_AVX2 [[gnu::target_clones("avx2", "default")]]
#else
#define ALSO_FOR_AVX2
#endif
