#include "Library.h"

#include "llvm/ADT/StringMap.h"
#include "llvm/Analysis/TargetLibraryInfo.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/IR/Intrinsics.h"

using namespace llvm;

std::string libraryFunctionFor(const Function &intrinsic) {
  const StringRef name = Intrinsic::getBaseName(intrinsic.getIntrinsicID()).drop_front(5);
  if (is_contained({"memcpy", "memmove", "memset"}, name))
    return name.str();
  static constexpr StringLiteral maths[] = {
      "acos",  "asin",  "atan",   "ceil",    "copysign", "cos",   "cosh",     "exp",    "exp10",
      "exp2",  "floor", "fma",    "frexp",   "ldexp",    "log",   "log10",    "log2",   "llrint",
      "lrint", "pow",   "lround", "llround", "rint",     "round", "maxnum",   "minnum", "nearbyint",
      "sin",   "sinh",  "sqrt",   "tan",     "tanh",     "trunc", "roundeven"};
  if (!is_contained(maths, name))
    return "";
  const Type *type = intrinsic.getFunctionType()->getParamType(0)->getScalarType();
  const StringRef suffix = type->isFloatTy() ? "f" : type->isDoubleTy() ? "" : "l";
  return ((name.ends_with("num") ? "f" + name.take_front(3) : Twine(name)) + suffix).str();
}

std::string baseVariantOf(StringRef symbol) {
  std::string base = symbol.str();
  ItaniumPartialDemangler own;
  if (own.partialDemangle(base.c_str()) || !own.isCtorOrDtor())
    return base;
  // The same two characters may be part of a name, which the demangled text then shows.
  const std::string text = demangle(base);
  for (size_t at = 1; at < base.size(); ++at) {
    if (base[at] != '1' || (base[at - 1] != 'C' && base[at - 1] != 'D'))
      continue;
    if (base[at] = '2'; demangle(base) == text)
      break;
    base[at] = '1';
  }
  return base;
}

bool isLookup(StringRef symbol) {
  return is_contained({"dlsym", "dlvsym", "__xtc_dlsym", "GetProcAddress", "_GetProcAddress@8"},
                      symbol);
}

std::optional<unsigned> calledArgumentsOf(StringRef symbol) {
  static const StringMap<unsigned> known = {{"atexit", 1},
                                            {"at_quick_exit", 1},
                                            {"on_exit", 1},
                                            {"__cxa_atexit", 1},
                                            {"__cxa_thread_atexit", 1},
                                            {"__cxa_throw", 4},
                                            {"qsort", 8},
                                            {"qsort_r", 24},
                                            {"bsearch", 16},
                                            {"lfind", 16},
                                            {"lsearch", 16},
                                            {"tsearch", 4},
                                            {"tfind", 4},
                                            {"tdelete", 4},
                                            {"twalk", 2},
                                            {"ftw", 2},
                                            {"nftw", 2},
                                            {"scandir", 12},
                                            {"signal", 2},
                                            {"__sysv_signal", 2},
                                            {"sigset", 2},
                                            {"makecontext", 2},
                                            {"pthread_once", 2},
                                            {"pthread_atfork", 7},
                                            {"pthread_create", 4},
                                            {"pthread_key_create", 2},
                                            {"dl_iterate_phdr", 1},
                                            {"__errno_location", 0},
                                            {"__assert_fail", 0},
                                            {"abort", 0},
                                            {"exit", 0},
                                            {"_exit", 0},
                                            {"close", 0},
                                            {"time", 0},
                                            {"strerror", 0},
                                            {"longjmp", 0},
                                            {"_longjmp", 0},
                                            {"setjmp", 0},
                                            {"_setjmp", 0},
                                            {"__cxa_allocate_exception", 0},
                                            {"__cxa_free_exception", 0},
                                            {"__cxa_begin_catch", 0},
                                            {"__cxa_end_catch", 0},
                                            {"__cxa_rethrow", 0},
                                            {"__dynamic_cast", 0},
                                            {"__cxa_pure_virtual", 0},
                                            {"pthread_mutex_lock", 0},
                                            {"pthread_mutex_unlock", 0},
                                            {"dlsym", 0}};
  if (const auto entry = known.find(symbol); entry != known.end())
    return entry->second;
  // Of the hundreds that LLVM knows, those that call an argument are above.
  static const TargetLibraryInfoImpl library;
  LibFunc ignored;
  if (library.getLibFunc(symbol, ignored) || symbol.starts_with("__ctype_") ||
      symbol.ends_with("_chk"))
    return 0;
  return std::nullopt;
}
