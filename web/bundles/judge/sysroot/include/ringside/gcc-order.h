// Heaps and sorting that leave equal elements in the order in which GCC's library does. The
// standard allows any, but a program that passes on a judge may depend on that one.
// The build has libc++ call these.
#pragma once
#pragma clang system_header

#include <__assert>
#include <__iterator/iterator_traits.h>
#include <__utility/move.h>
#include <__utility/swap.h>

namespace __ringside_order {

// Moves the hole down to a leaf, always to the greater child and else to the right one, and then the value up.
template <class Iterator, class Value, class Less>
constexpr void fill_hole(Iterator heap, long hole, long size, Value value, Less &less) {
  long top = hole;
  for (long child = 2 * hole + 2; child <= size; child = 2 * hole + 2) {
    if (child == size || less(heap[child], heap[child - 1])) child--;
    heap[hole] = std::move(heap[child]);
    hole = child;
  }
  for (; hole > top && less(heap[(hole - 1) / 2], value); hole = (hole - 1) / 2) heap[hole] = std::move(heap[(hole - 1) / 2]);
  heap[hole] = std::move(value);
}

template <class Iterator> using Value = typename std::iterator_traits<Iterator>::value_type;

template <class Iterator, class Less> constexpr void make_heap(Iterator heap, long size, Less &less) {
  for (long parent = size / 2 - 1; parent >= 0; parent--)
    __ringside_order::fill_hole(heap, parent, size, Value<Iterator>(std::move(heap[parent])), less);
}

template <class Iterator, class Less> constexpr void pop_heap(Iterator heap, long size, Less &less) {
  if (size < 2) return;
  Value<Iterator> last = std::move(heap[size - 1]);
  heap[size - 1] = std::move(heap[0]);
  __ringside_order::fill_hole(heap, 0, size - 1, std::move(last), less);
}

#define _RINGSIDE_IN_RANGE(condition)                                                              \
  _LIBCPP_ASSERT_VALID_ELEMENT_ACCESS(condition, "sort left its range: the comparison must be false for equal elements")

// Quicksort around the median of the second, the middle and the last element. It leaves pieces of up to 16 unsorted.
template <class Iterator, class Less> void split(Iterator first, Iterator last, int depth, Less &less) {
  using std::swap;
  while (last - first > 16) {
    if (depth-- == 0) {
      __ringside_order::make_heap(first, last - first, less);
      for (long size = last - first; size > 1; size--) __ringside_order::pop_heap(first, size, less);
      return;
    }
    Iterator a = first + 1, b = first + (last - first) / 2, c = last - 1;
    Iterator median = less(*a, *b) ? (less(*b, *c) ? b : less(*a, *c) ? c : a) : (less(*a, *c) ? a : less(*b, *c) ? c : b);
    swap(*first, *median);

    Iterator low = first + 1, high = last;
    for (;; ++low) {
      for (; less(*low, *first); ++low) _RINGSIDE_IN_RANGE(low + 1 != last);
      for (--high; less(*first, *high); --high) _RINGSIDE_IN_RANGE(high != first);
      if (!(low < high)) break;
      swap(*low, *high);
    }
    __ringside_order::split(low, last, depth, less);
    last = low;
  }
}

template <class Iterator, class Less> void sort(Iterator first, Iterator last, Less &less) {
  if (last - first < 2) return;
  __ringside_order::split(first, last, 2 * (63 - __builtin_clzll(last - first)), less);
  for (Iterator next = first + 1; next != last; ++next) {
    Value<Iterator> value = std::move(*next);
    Iterator hole = next;
    for (; hole != first && less(value, *(hole - 1)); --hole) *hole = std::move(*(hole - 1));
    *hole = std::move(value);
  }
}

} // namespace __ringside_order
