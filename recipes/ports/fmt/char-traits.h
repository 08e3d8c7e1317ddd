// Two of fmt's tests use std::char_traits of a type of their own. libc++ 19 has none, on any
// system.
#pragma once

#include <algorithm>
#include <string>

template <class Char> struct std::char_traits {
  using char_type = Char;

  static bool eq(Char a, Char b) { return a == b; }
  static void assign(Char &to, Char from) { to = from; }
  static void assign(Char *to, size_t count, Char from) { std::fill_n(to, count, from); }
  static void copy(Char *to, const Char *from, size_t count) { std::copy_n(from, count, to); }
  static void move(Char *to, const Char *from, size_t count) {
    __builtin_memmove(to, from, count * sizeof(Char));
  }
  static size_t length(const Char *text) {
    size_t count = 0;
    while (text[count] != Char())
      count++;
    return count;
  }
  static int compare(const Char *a, const Char *b, size_t count) {
    auto at = std::mismatch(a, a + count, b);
    return at.first == a + count ? 0 : *at.first < *at.second ? -1 : 1;
  }
};
