// The buffers of cin and cout. As with GCC they go through stdio until sync_with_stdio(false), and then
// have their own. libc++ ignores that call, and its own way through stdio is several times slower.

#include <cstdio>
#include <iostream>
#include <unistd.h>

#include <ringside/build.h>

extern "C" int __ringside_unbuffered; // see runtime.c

namespace {

class Stdio : public std::streambuf {
  int last = EOF;

  int_type underflow() override { return ungetc(getc_unlocked(stdin), stdin); }
  int_type uflow() override { return last = getc_unlocked(stdin); }
  int_type pbackfail(int_type c) override { return ungetc(c == EOF ? last : c, stdin); }
  int_type overflow(int_type c) override { return c == EOF ? 0 : putc_unlocked(c, stdout); }
  int sync() override { return fflush(stdout); }

  std::streamsize xsputn(const char *text, std::streamsize count) override {
    return count == 1 ? putc_unlocked(*text, stdout) != EOF : fwrite(text, 1, count, stdout);
  }
};

class Descriptor : public std::streambuf {
  enum { PUT_BACK = 8, SIZE = 8 << 10 };
  char buffer[PUT_BACK + SIZE];

  int_type underflow() override {
    if (gptr()) std::copy(gptr() - PUT_BACK, gptr(), buffer);
    char *start = buffer + PUT_BACK;
    ssize_t count = read(STDIN_FILENO, start, SIZE);
    if (count <= 0) return traits_type::eof();
    setg(buffer, start, start + count);
    return traits_type::to_int_type(*start);
  }

  int_type overflow(int_type c) override {
    if (pptr() != pbase() && write(STDOUT_FILENO, pbase(), pptr() - pbase()) < 0) return traits_type::eof();
    setp(buffer, buffer + SIZE);
    if (c != traits_type::eof()) sputc(traits_type::to_char_type(c));
    return traits_type::not_eof(c);
  }

  int sync() override { return pptr() == pbase() || overflow(traits_type::eof()) != traits_type::eof() ? 0 : -1; }
};

// The library's own streams are made at priority 100, and the program's globals after this.
__attribute__((constructor(101))) void use_stdio() {
  std::ios_base::Init streams;
  std::cin.rdbuf(new Stdio);
  std::cout.rdbuf(new Stdio);
}

} // namespace

// The linker sends calls of std::ios_base::sync_with_stdio here.
extern "C" bool __wrap__ZNSt3__28ios_base15sync_with_stdioEb(bool wanted) {
  static bool synced = true;
  if (wanted || !synced) return synced;
  synced = false;
  // These are never freed, since cout is flushed after the last destructor.
  std::cin.rdbuf(new Descriptor);
  if (!__ringside_unbuffered) std::cout.rdbuf(new Descriptor);
  return true;
}
