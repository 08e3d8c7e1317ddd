// Constants and structures that exist on both sides.
#pragma once

#include <sys/resource.h>
#include <sys/time.h>
#include <time.h>

#include "serve.h"

struct Constant {
  int irix, host;
};

#define BOTH(name) {int(irix_##name), int(name)}

/// For constants that are passed on untranslated.
#define ASSERT_SAME(name) static_assert(irix_##name == name)

/// Copy one member, between variables named `irix` and `host`.
#define TO_IRIX(member) irix.irix_##member = host.member
#define TO_HOST(member) host.member = irix.irix_##member

/// For a structure that both sides lay out alike.
template <class To, class From> To *sameLayout(From *pointer) {
  static_assert(sizeof(To) == sizeof(From));
  return reinterpret_cast<To *>(pointer);
}

/// A value that IRIX lacks becomes one that glibc refuses with EINVAL.
inline constexpr int invalid = -99;

template <size_t count> int hostValue(const Constant (&table)[count], int irix) {
  for (Constant constant : table)
    if (constant.irix == irix)
      return constant.host;
  return invalid;
}

template <size_t count> int irixValue(const Constant (&table)[count], int host) {
  for (Constant constant : table)
    if (constant.host == host)
      return constant.irix;
  return invalid;
}

template <size_t count> int hostFlags(const Constant (&table)[count], int irix) {
  int host = 0;
  for (Constant flag : table)
    if (irix & flag.irix)
      host |= flag.host;
  return host;
}

template <size_t count> int irixFlags(const Constant (&table)[count], int host) {
  int irix = 0;
  for (Constant flag : table)
    if ((host & flag.host) == flag.host)
      irix |= flag.irix;
  return irix;
}

inline timespec hostTime(const irix_timespec &irix) {
  return {irix.irix_tv_sec, irix.irix_tv_nsec};
}
inline timeval hostTime(const irix_timeval &irix) { return {irix.irix_tv_sec, irix.irix_tv_usec}; }
inline irix_timespec irixTime(const timespec &host) {
  return {irix_time_t(host.tv_sec), host.tv_nsec};
}
inline irix_timeval irixTime(const timeval &host) {
  return {irix_time_t(host.tv_sec), host.tv_usec};
}

inline irix_rusage irixUsage(const rusage &host) {
  irix_rusage irix = {};
  irix.irix_ru_utime = irixTime(host.ru_utime);
  irix.irix_ru_stime = irixTime(host.ru_stime);
  TO_IRIX(ru_maxrss), TO_IRIX(ru_minflt), TO_IRIX(ru_majflt), TO_IRIX(ru_inblock);
  TO_IRIX(ru_oublock), TO_IRIX(ru_nvcsw), TO_IRIX(ru_nivcsw);
  return irix;
}
