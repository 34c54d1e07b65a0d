// Compiles a function once for each kind of processor; the best one is chosen when the program starts.
#pragma once

#if defined(__x86_64__) && defined(__linux__) && !defined(__clang__) && !defined(__SANITIZE_THREAD__)
#define CINDER_VECTORISED [[gnu::target_clones("arch=x86-64-v4", "arch=x86-64-v3", "default"), gnu::flatten]]
#elif defined(__x86_64__) && defined(__linux__) && defined(__clang__)
#define CINDER_VECTORISED __attribute__((target_clones("avx512bw", "avx2", "default")))
#else
#define CINDER_VECTORISED
#endif
