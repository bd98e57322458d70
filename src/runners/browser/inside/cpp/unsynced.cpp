// After sync_with_stdio(false), GCC's cin and cout have buffers of their own, so mixing them with
// scanf or printf goes wrong. LLVM's never have, and would pass what a judge fails.
#include <iostream>
#include <unistd.h>

namespace {
struct Input : std::streambuf {
  char held[8191];

  int_type underflow() override {
    ssize_t size = read(0, held, sizeof held);
    if (size <= 0) return EOF;
    setg(held, held, held + size);
    return traits_type::to_int_type(*held);
  }
};

struct Output : std::streambuf {
  char held[8191];

  int sync() override {
    if (pptr() != pbase()) write(1, pbase(), pptr() - pbase());
    setp(held, held + sizeof held);
    return 0;
  }

  int_type overflow(int_type letter) override {
    sync();
    return letter == EOF ? 0 : sputc(letter);
  }
};
}  // namespace

extern "C" bool __wrap__ZNSt3__28ios_base15sync_with_stdioEb(bool wanted) {
  static bool is_synced = true;
  bool was_synced = is_synced;
  if (is_synced && !wanted) {
    is_synced = false;
    std::cin.rdbuf(new Input);
    std::cout.rdbuf(new Output);
  }
  return was_synced;
}
