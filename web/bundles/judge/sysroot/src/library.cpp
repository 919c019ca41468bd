// The package's libc++.a is not optimised, so its ready-made templates run several times slower than on
// a judge. These optimised copies come first on the linker's line, and take their place.

#include <fstream>
#include <locale>
#include <sstream>
#include <string>

#include <ringside/build.h>

_LIBCPP_BEGIN_NAMESPACE_STD

template class basic_string<char>;
template string operator+(const char *, const string &);

// Contest input is integers and words in the classic locale. These read them without a locale's facets.

static bool skip_spaces(istream &in) {
  int c = in.rdbuf()->sgetc();
  while (c == ' ' || (c >= '\t' && c <= '\r')) c = in.rdbuf()->snextc();
  if (c == EOF) in.setstate(ios_base::failbit | ios_base::eofbit);
  return c != EOF;
}

template <> istream::sentry::sentry(istream &in, bool keeps_spaces) : __ok_(false) {
  if (!in.good()) {
    in.setstate(ios_base::failbit);
    return;
  }
  if (in.tie()) in.tie()->flush();
  __ok_ = keeps_spaces || !(in.flags() & ios_base::skipws) || skip_spaces(in);
}

// A number that does not fit becomes the nearest that does, and fails the stream.
template <class T> static istream &read_decimal(istream &in, T &value) {
  if (!istream::sentry(in)) return in;
  int c = in.rdbuf()->sgetc();
  bool is_negative = c == '-', has_digits = false, overflows = false;
  if (c == '-' || c == '+') c = in.rdbuf()->snextc();
  for (value = 0; c >= '0' && c <= '9'; c = in.rdbuf()->snextc()) {
    has_digits = true;
    overflows |= __builtin_mul_overflow(value, 10, &value) |
                 __builtin_add_overflow(value, is_negative ? '0' - c : c - '0', &value);
  }
  if (overflows) value = is_negative ? numeric_limits<T>::min() : numeric_limits<T>::max();
  if (c == EOF) in.setstate(ios_base::eofbit);
  if (overflows || !has_digits) in.setstate(ios_base::failbit);
  return in;
}

template <> istream &istream::operator>>(int &value) {
  return flags() & dec ? read_decimal(*this, value) : std::__input_arithmetic_with_numeric_limits<int>(*this, value);
}

template <> istream &istream::operator>>(long long &value) {
  return flags() & dec ? read_decimal(*this, value) : std::__input_arithmetic<long long>(*this, value);
}

template class basic_ios<char>;
template class basic_streambuf<char>;
template class basic_istream<char>;
template class basic_ostream<char>;
template class basic_stringbuf<char>;
template class basic_filebuf<char>;
template struct __num_get<char>;
template struct __num_put<char>;
template class num_get<char>;
template class num_put<char>;

_LIBCPP_END_NAMESPACE_STD
