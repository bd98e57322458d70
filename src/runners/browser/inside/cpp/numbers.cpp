// LLVM's streams take microseconds over each integer, so a right program with a megabyte of them
// would run out of time. Plain decimal ones take a short way here, to the same result.
#include <charconv>
#include <iostream>
#include <limits>

namespace {
using std::ios_base;

struct Reader : std::num_get<char> {
  template <class Number>
  iter_type read(iter_type in, iter_type end, ios_base& stream, ios_base::iostate& state, Number& value) const {
    bool is_plain = (stream.flags() & ios_base::basefield) == ios_base::dec && in != end;
    if (!is_plain) return num_get::do_get(in, end, stream, state, value);
    bool is_negative = *in == '-', has_digits = false, is_over = false;
    if (is_negative || *in == '+') ++in;
    Number number = 0;
    for (; in != end && *in >= '0' && *in <= '9'; ++in) {
      int digit = is_negative ? '0' - *in : *in - '0';
      is_over |= __builtin_mul_overflow(number, 10, &number) || __builtin_add_overflow(number, digit, &number);
      has_digits = true;
    }
    using Limits = std::numeric_limits<Number>;
    value = !is_over ? number : is_negative ? Limits::min() : Limits::max();
    if (is_over || !has_digits) state = ios_base::failbit;
    if (in == end) state |= ios_base::eofbit;
    return in;
  }

  iter_type do_get(iter_type in, iter_type end, ios_base& stream, ios_base::iostate& state, long& value) const override {
    return read(in, end, stream, state, value);
  }
  iter_type do_get(iter_type in, iter_type end, ios_base& stream, ios_base::iostate& state, long long& value) const override {
    return read(in, end, stream, state, value);
  }
};

struct Writer : std::num_put<char> {
  template <class Number>
  iter_type write(iter_type out, ios_base& stream, char fill, Number value) const {
    bool is_plain = (stream.flags() & (ios_base::basefield | ios_base::showpos)) == ios_base::dec;
    if (!is_plain || stream.width() != 0) return num_put::do_put(out, stream, fill, value);
    char digits[24];
    return std::__pad_and_output(out, digits + 0, digits + 0, std::to_chars(digits, digits + 24, value).ptr, stream, fill);
  }

  iter_type do_put(iter_type out, ios_base& stream, char fill, long value) const override {
    return write(out, stream, fill, value);
  }
  iter_type do_put(iter_type out, ios_base& stream, char fill, long long value) const override {
    return write(out, stream, fill, value);
  }
};

// Until sync_with_stdio(false), cin shares stdin with scanf, a character at a time.
struct SharedInput : std::streambuf {
  int last = EOF;

  int_type underflow() override { return ungetc(getchar(), stdin); }
  int_type uflow() override { return last = getchar(); }
  int_type pbackfail(int_type letter) override { return ungetc(letter == EOF ? last : letter, stdin); }
};

__attribute__((constructor(200))) void take_short_ways() {
  std::cin.rdbuf(new SharedInput);
  std::cin.imbue(std::locale(std::cin.getloc(), new Reader));
  std::cout.imbue(std::locale(std::cout.getloc(), new Writer));
}
}  // namespace
