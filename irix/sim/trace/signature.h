// What `xtc run --trace` knows of each function: a letter for its result and for each parameter.
#pragma once

/// It has no pointers, so that a run which is not traced has nothing to relocate.
struct Signature {
  char name[40];
  char letters[16];
};

template <class T> constexpr char letterOf() {
  if constexpr (__is_void(T))
    return 'v';
  else if constexpr (__is_same(T, const char *))
    return 's';
  else if constexpr (__is_pointer(T))
    return 'p';
  else if constexpr (__is_integral(T) || __is_enum(T))
    return sizeof(T) == 8 ? (__is_unsigned(T) ? 'U' : 'I') : (__is_unsigned(T) ? 'u' : 'i');
  else
    return __is_same(T, float) ? 'f' : __is_same(T, double) ? 'd' : '?';
}

/// A `char *` that is passed may be a buffer that holds nothing yet. One that is returned is text.
template <class Result, class... Parameters>
constexpr Signature signatureOf(const char *name, Result (*)(Parameters...), char last = 0) {
  Signature signature{
      {}, {__is_same(Result, char *) ? 's' : letterOf<Result>(), letterOf<Parameters>()..., last}};
  for (char *to = signature.name; (*to++ = *name++);) {
  }
  return signature;
}

template <class Result, class... Parameters>
constexpr Signature signatureOf(const char *name, Result (*)(Parameters..., ...)) {
  return signatureOf(name, static_cast<Result (*)(Parameters...)>(nullptr), '?');
}

#define LIST_SIGNATURE(name, prototype)                                                            \
  WHEN_LISTED_##name([[gnu::section("signatures"), gnu::used,                                      \
                       gnu::retain]] static constexpr Signature signature_##name =                 \
                         signatureOf(#name, (decltype(&prototype))nullptr);)
