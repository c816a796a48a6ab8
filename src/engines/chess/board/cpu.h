#pragma once

/// Compiles a function, and all that it inlines, for x86-64 processors made since about 2013.
/// Call such a function only when hasModernCpu() is true.
#if defined(__x86_64__)
#define RECKONER_MODERN_CPU __attribute__((target("avx2,bmi,bmi2,popcnt"), flatten))
#else
#define RECKONER_MODERN_CPU __attribute__((flatten))
#endif

namespace reckoner::chess {

inline bool hasModernCpu() {
#if defined(__x86_64__)
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2") &&
           __builtin_cpu_supports("popcnt");
#else
    return false;
#endif
}

} // namespace reckoner::chess
