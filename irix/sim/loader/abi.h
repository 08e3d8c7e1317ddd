// What rld does differently in each ABI.
#pragma once

#include <sgidefs.h>

struct Abi {
  const char *name;
  const char *description; ///< In rld's messages.
  const char *pathVariable, *listVariable;
  const char *defaultPath;
  const char *folder; ///< Of libc and rld, with or without /usr before it.
};

inline constexpr Abi o32{"o32",
                         "old 32-bit",
                         "LD_LIBRARY_PATH",
                         "_RLD_LIST",
                         "/usr/lib:/lib:/lib/cmplrs/cc:/usr/lib/cmplrs/cc",
                         "/lib/"};
inline constexpr Abi n32{"n32",          "new 32-bit",        "LD_LIBRARYN32_PATH",
                         "_RLDN32_LIST", "/usr/lib32:/lib32", "/lib32/"};
inline constexpr Abi n64{
    "n64", "64-bit", "LD_LIBRARY64_PATH", "_RLD64_LIST", "/usr/lib64:/lib64", "/lib64/"};

inline constexpr const Abi &abi = _MIPS_SIM == _ABIO32 ? o32 : _MIPS_SIM == _ABIN32 ? n32 : n64;
