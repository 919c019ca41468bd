// Gives sync_with_stdio(false) the effect that it has with GCC: cin and cout get buffers of their own.
// libc++ ignores the call, and passes every character through stdio.

#include <iostream>
#include <unistd.h>

namespace {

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

} // namespace

// The linker sends calls of std::ios_base::sync_with_stdio here.
extern "C" bool __wrap__ZNSt3__28ios_base15sync_with_stdioEb(bool wanted) {
  static bool synced = true;
  if (wanted || !synced) return synced;
  std::ios_base::Init streams; // the caller may be a global's constructor
  synced = false;
  // These are never freed, since cout is flushed after the last destructor.
  std::cin.rdbuf(new Descriptor);
  std::cout.rdbuf(new Descriptor);
  return true;
}
