// The package's libc++.a is not optimised, so its ready-made templates run several times slower than on
// a judge. These optimised copies come first on the linker's line, and take their place.

#include <algorithm>
#include <fstream>
#include <locale>
#include <sstream>
#include <string>

_LIBCPP_BEGIN_NAMESPACE_STD

template class basic_string<char>;
template string operator+(const char *, const string &);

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

// std::sort calls this for arrays of numbers. The header only declares it.
template <class Less, class Pointer> void __sort(Pointer first, Pointer last, Less) {
  int depth_limit = 2 * std::bit_width(size_t(last - first));
  std::__introsort<_ClassicAlgPolicy, ranges::less, Pointer, true>(first, last, ranges::less(), depth_limit);
}

#define SORT(T) template void __sort<__less<T> &, T *>(T *, T *, __less<T> &)
SORT(char);
SORT(short);
SORT(int);
SORT(unsigned);
SORT(long);
SORT(unsigned long);
SORT(long long);
SORT(unsigned long long);
SORT(double);

_LIBCPP_END_NAMESPACE_STD
