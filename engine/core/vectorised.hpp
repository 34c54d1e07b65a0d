// Compiles a function once for each kind of processor; the best one is chosen when the program starts.
#pragma once

// Not with clang, whose clones fail to link once they use a template.
#if defined(__x86_64__) && defined(__linux__) && !defined(__clang__) && !defined(__SANITIZE_THREAD__)
#define CINDER_VECTORISED [[gnu::target_clones("arch=x86-64-v4", "arch=x86-64-v3", "default"), gnu::flatten]]
// Before a loop in which no turn touches the memory of another.
#define CINDER_INDEPENDENT_TURNS _Pragma("GCC ivdep")
#else
#define CINDER_VECTORISED
#define CINDER_INDEPENDENT_TURNS
#endif
