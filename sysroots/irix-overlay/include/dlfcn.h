#ifndef __XTC_DLFCN_H
#define __XTC_DLFCN_H

#include <xtc/prelude.h>

#pragma push_macro("dlsym")
#define dlsym __irix_dlsym
#include_next <dlfcn.h>
#pragma pop_macro("dlsym")

#undef RTLD_DEFAULT
#define RTLD_DEFAULT ((void *)0)

__XTC_BEGIN_C
void *dlsym(void *, const char *) __XTC_WRAPPED(dlsym);

/* The rld of the o32 sysroot does not answer this question. */
#if __XTC_EXTENSIONS && _MIPS_SIM != _ABIO32 && !defined(_RLD_INTERFACE_DLFCN_H_DLADDR)
/* A program that brings its own copy of the structure tests this macro. */
#define _RLD_INTERFACE_DLFCN_H_DLADDR
typedef struct Dl_info {
  const char *dli_fname;
  void *dli_fbase;
  const char *dli_sname;
  void *dli_saddr;
  int dli_version;
  int dli_reserved1;
  long dli_reserved[4];
} Dl_info;
#endif
#if __XTC_EXTENSIONS && _MIPS_SIM != _ABIO32 && !defined(__XTC_RLD_INTERFACE_H)
int dladdr(const void *, Dl_info *);
#endif
__XTC_END_C

#endif
