#include "Program.h"

#include <cstring>
#include <elf.h>
#include <fcntl.h>
#include <filesystem>
#include <map>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

namespace {

const std::map<std::string, Program> byName = {
    {"cc1", Program::GccProper},      {"cc1plus", Program::GccProper}, {"rustc", Program::Rustc},
    {"ccache", Program::Ccache},      {"distcc", Program::Distcc},     {"gdb", Program::Tracer},
    {"lldb-server", Program::Tracer}, {"ltrace", Program::Tracer},     {"strace", Program::Tracer},
    {"xtc-trace", Program::Tracer},
};

bool has(std::string_view bytes, std::string_view text) {
  return memmem(bytes.data(), bytes.size(), text.data(), text.size());
}

template <class T> T recordAt(std::string_view file, size_t offset) {
  T record = {};
  if (offset < file.size())
    file.copy(reinterpret_cast<char *>(&record), sizeof record, offset);
  return record;
}

std::string_view dynamicSymbolNames(std::string_view file) {
  const auto header = recordAt<Elf64_Ehdr>(file, 0);
  auto section = [&](size_t index) {
    return recordAt<Elf64_Shdr>(file, header.e_shoff + index * sizeof(Elf64_Shdr));
  };
  for (size_t index = 0; index < header.e_shnum; ++index) {
    const Elf64_Shdr names = section(section(index).sh_link);
    if (section(index).sh_type == SHT_DYNSYM && names.sh_offset < file.size())
      return file.substr(names.sh_offset, names.sh_size);
  }
  return "";
}

/// clang goes by any name, so it is known by two variables that its driver reads.
Program byContent(const Launch &launch, std::string_view file) {
  if (has(file, "CCC_OVERRIDE_OPTIONS") && has(file, "CC_PRINT_OPTIONS_FILE")) {
    const int failed = run({launch.program(), "--start-no-unused-arguments", "--version"},
                           {"/dev/null", "/dev/null"}, pointersTo(launch.environment).data());
    return failed ? Program::OldClang : Program::Clang;
  }
  const std::string_view symbols = dynamicSymbolNames(file);
  if (has(symbols, "bfd_plugin_set_program_name") || has(file, "lib/bfd-plugins"))
    return Program::Binutils;
  // LeakSanitizer stops the threads with ptrace.
  return has(symbols, "__asan_init") || has(symbols, "__lsan_init") ? Program::Tracer
                                                                    : Program::Other;
}

Program examine(const Launch &launch, size_t size) {
  const auto named = byName.find(std::filesystem::path(launch.program()).filename());
  if (named != byName.end())
    return named->second;
  const int descriptor = open(launch.procFile("exe").c_str(), O_RDONLY | O_CLOEXEC);
  void *bytes = mmap(nullptr, size, PROT_READ, MAP_PRIVATE, descriptor, 0);
  close(descriptor);
  if (bytes == MAP_FAILED)
    return Program::Other;
  const Program program = byContent(launch, {static_cast<char *>(bytes), size});
  munmap(bytes, size);
  return program;
}

} // namespace

Program programOf(const Launch &launch) {
  static std::map<std::tuple<dev_t, ino_t, time_t, long>, Program> known;
  struct stat file;
  if (stat(launch.procFile("exe").c_str(), &file))
    return Program::Other;
  // With the time, since a program that the build makes may get the inode of one that it removed.
  const auto [entry, isNew] =
      known.try_emplace({file.st_dev, file.st_ino, file.st_mtim.tv_sec, file.st_mtim.tv_nsec});
  if (isNew)
    entry->second = examine(launch, file.st_size);
  return entry->second;
}
