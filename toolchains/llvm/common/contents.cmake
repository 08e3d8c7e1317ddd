# What both ways of building put in a toolchain, beside clang and LLD.
include_guard(GLOBAL)

set(XTC_LLVM_VERSION 19.1.7)
set(XTC_UTILITIES ar cov cxxfilt nm objcopy objdump profdata readobj size strings symbolizer)

# LLD's folders, and so its libraries, for each value of XTC_FORMAT.
set(XTC_LINKERS_ELF ELF)
set(XTC_LINKERS_COFF COFF MinGW)

# From the source, because Debian alters <limits.h>, <inttypes.h> and <unwind.h>.
function(xtc_install_clang_headers)
  string(REGEX MATCH "^[0-9]+" major "${XTC_LLVM_VERSION}")
  install(DIRECTORY "${XTC_SOURCE}/clang/lib/Headers/" DESTINATION "lib/clang/${major}/include"
    PATTERN "*.txt" EXCLUDE)
endfunction()
