// What contest programs rely on in GCC's library on 64-bit Linux. Every program sees this.
#pragma once
#include <stdio.h>

namespace std {
template <class Number>
constexpr Number __gcd(Number a, Number b) {
  return b == 0 ? a : __gcd<Number>(b, a % b);
}

template <class Number>
constexpr Number __lg(Number n) {
  return 63 - __builtin_clzll(n);
}
}  // namespace std

namespace __gnu_cxx {}

// See sizes.ts.
typedef unsigned long long __wide_size_t;
namespace std {
using ::__wide_size_t;
}

namespace __masume {
// See dialect.ts.
typedef unsigned char u_char;
typedef unsigned short ushort, u_short;
typedef unsigned int uint, u_int;
typedef unsigned long long ulong, u_long;

// See sizes.ts. No size here reaches 2^31, so one that seems to has wrapped round from below zero.
struct Size {};
constexpr unsigned long long operator->*(size_t size, Size) { return (long)size; }
template <class Value>
constexpr Value operator->*(Value&& value, Size) { return static_cast<Value&&>(value); }

// A cast binds more tightly than this operator, so a failed search may arrive in 64 bits.
struct Position : Size {};
template <class Cast, class = char[__is_same(Cast, long long) || __is_same(Cast, __wide_size_t) ? 1 : -1]>
constexpr Cast operator->*(Cast&& cast, Position) { return cast == size_t(-1) ? -1 : cast; }
}  // namespace __masume

// There every argument of printf has room for 64 bits, so "%d" prints a long and "%lu" a size_t.
// Here a wrong width would shift the arguments after it, so start.c lays them out by the format.
namespace __masume {
struct alignas(16) Slot {
  char bytes[16];

  template <class Value>
  Slot(const Value& value) : bytes{} {
    const void* address = &value;
    if (__is_trivially_copyable(Value) && sizeof value <= 16) __builtin_memcpy(bytes, address, sizeof value);
    else __builtin_memcpy(bytes, &address, sizeof address);
  }
  Slot(char value) : Slot(int(value)) {}
  Slot(signed char value) : Slot(int(value)) {}
  Slot(short value) : Slot(int(value)) {}
  Slot(long value) : Slot((long long)value) {}
  Slot(float value) : Slot(double(value)) {}
};

extern "C" __builtin_va_list __lay_out(const char* format, Slot* slots, int count);

// This C library passes over a null pointer, where a judge's crashes.
template <class Value>
void* pointer(const Value&) {
  return *(void* volatile*)-4;
}
template <class Value>
Value* pointer(Value* address) {
  if (!address) pointer(0);
  return address;
}

// "%lu" has been widened with `long`, but a size_t has not, so it is read into room for both.
struct Wide {
  size_t* target;
  unsigned long long value;
  ~Wide() { *target = value; }
};
inline void* pointer(size_t* address, Wide&& wide = {}) {
  wide.target = address;
  wide.value = *address;
  return &wide.value;
}
}  // namespace __masume

#define __LAID_OUT(call)                                          \
  __masume::Slot slots[] = {0, values...};                        \
  auto laid = __lay_out(format, slots + 1, sizeof...(values));    \
  return call

template <class... Values>
int printf(const char* format, Values... values) { __LAID_OUT(vprintf(format, laid)); }
template <class... Values>
int fprintf(FILE* file, const char* format, Values... values) { __LAID_OUT(vfprintf(__masume::pointer(file), format, laid)); }
template <class... Values>
int sprintf(char* text, const char* format, Values... values) { __LAID_OUT(vsprintf(text, format, laid)); }
template <class... Values>
int snprintf(char* text, size_t size, const char* format, Values... values) { __LAID_OUT(vsnprintf(text, size, format, laid)); }

template <class... Targets>
int fscanf(FILE* file, const char* format, Targets... targets) {
  int (*plain)(FILE*, const char*, ...) = fscanf;
  return plain(__masume::pointer(file), format, __masume::pointer(targets)...);
}
template <class... Targets>
int sscanf(const char* text, const char* format, Targets... targets) {
  int (*plain)(const char*, const char*, ...) = sscanf;
  return plain(text, format, __masume::pointer(targets)...);
}
template <class... Targets>
int scanf(const char* format, Targets... targets) { return fscanf(stdin, format, targets...); }
