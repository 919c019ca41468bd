// The build includes this inside std::bitset. Like GCC's, these methods skip a word at a time.

size_t _Find_first() const { return __find_from(0); }
size_t _Find_next(size_t __after) const { return __find_from(__after + 1); }

size_t __find_from(size_t __start) const {
  if (__start >= _Size) return _Size;
  return std::find(__base::__make_iter(__start), __base::__make_iter(_Size), true) - __base::__make_iter(0);
}
