// An auditing library (rtld-audit(7)) for GNU's ar, nm and ranlib.
//
// They offer each object to every plugin in bfd-plugins. Up to release 16, LLVM's takes any object
// with embedded bitcode for one of LTO, and fails on it if that is newer: the archive's index then
// lacks its symbols. So they get the plugin of xtc's LLVM, which reads the older LTO objects too.

#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <link.h>
#include <unistd.h>

namespace {

/// Distributions have the release in the name of the plugin, or in that of its folder.
bool isOld(const char *file) {
  char *real = realpath(file, nullptr);
  const char *folder = real ? strstr(real, "/llvm") : nullptr;
  unsigned release = 17;
  if (sscanf(strrchr(file, '/'), "/LLVMgold-%u", &release) != 1 && folder)
    sscanf(folder + strcspn(folder, "0123456789"), "%u", &release);
  free(real);
  return release < 17;
}

} // namespace

unsigned la_version(unsigned) { return 1; }

char *la_objsearch(const char *name, uintptr_t *, unsigned) {
  const bool isReplaced =
      strstr(name, "/bfd-plugins/LLVMgold") && isOld(name) && !access(XTC_GOLD, R_OK);
  return const_cast<char *>(isReplaced ? XTC_GOLD : name);
}
