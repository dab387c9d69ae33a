/* zig links its own simple memcpy and the like into every program, where they hide glibc's, which are several times
 * faster. The linker's --wrap sends each call here, and a name with a version can only mean glibc's function. */

#include <stddef.h>

#ifdef __x86_64__
#define FIRST_VERSION "GLIBC_2.2.5"
#define MEMCPY_VERSION "GLIBC_2.14"
#else
#define FIRST_VERSION "GLIBC_2.17"
#define MEMCPY_VERSION "GLIBC_2.17"
#endif

#define WRAP(result, name, parameters, arguments, version) \
  __asm__(".symver glibc_" #name ", " #name "@" version);  \
  result glibc_##name parameters;                          \
  result __wrap_##name parameters { return glibc_##name arguments; }

WRAP(void*, memcpy, (void* to, const void* from, size_t size), (to, from, size), MEMCPY_VERSION)
WRAP(void*, memmove, (void* to, const void* from, size_t size), (to, from, size), FIRST_VERSION)
WRAP(void*, memset, (void* to, int byte, size_t size), (to, byte, size), FIRST_VERSION)
WRAP(int, memcmp, (const void* one, const void* other, size_t size), (one, other, size), FIRST_VERSION)
WRAP(int, bcmp, (const void* one, const void* other, size_t size), (one, other, size), FIRST_VERSION)
WRAP(size_t, strlen, (const char* text), (text), FIRST_VERSION)
