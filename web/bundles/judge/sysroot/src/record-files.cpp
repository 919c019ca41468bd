// Takes the buffer from an ofstream in a recorded run, as record.c does for stdio.

#include <fstream>

#include <ringside/build.h>

// The linker sends calls of std::filebuf::open here.
#define OPEN(prefix) prefix##_ZNSt3__213basic_filebufIcNS_11char_traitsIcEEE4openEPKcj

extern "C" std::filebuf *OPEN(__real_)(std::filebuf *, const char *, std::ios_base::openmode);

extern "C" std::filebuf *OPEN(__wrap_)(std::filebuf *file, const char *name, std::ios_base::openmode mode) {
  if (!(mode & std::ios_base::in)) file->pubsetbuf(nullptr, 0);
  return OPEN(__real_)(file, name, mode);
}
