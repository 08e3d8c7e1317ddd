// Every failure is a user's to read: a line for the cause, and perhaps one for the fix.
#pragma once

#include "llvm/Support/Error.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/raw_ostream.h"
#include <mutex>

[[noreturn]] inline void fail(const llvm::Twine &cause, const llvm::Twine &fix = "") {
  // Of several threads, only the first speaks.
  static std::mutex once;
  once.lock();
  llvm::errs() << cause << "\n" << fix;
  llvm::sys::Process::Exit(1, /*NoCleanup=*/true);
}

inline void check(llvm::Error error, const llvm::Twine &subject) {
  if (error)
    fail(subject + ": " + llvm::toString(std::move(error)));
}

template <class T> T check(llvm::Expected<T> value, const llvm::Twine &subject) {
  check(value.takeError(), subject);
  return std::move(*value);
}
