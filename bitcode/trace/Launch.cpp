#include "Launch.h"

#include <cstdint>
#include <cstring>
#include <elf.h>
#include <fcntl.h>
#include <filesystem>
#include <sys/ptrace.h>
#include <sys/user.h>
#include <unistd.h>

#if !defined(__linux__) || !defined(__x86_64__)
#error "Tracing is written for Linux on x86-64."
#endif

namespace {

constexpr unsigned codeSegmentOf64Bits = 0x33;

// It takes the place of the program's first instructions. The number of the call cannot go in a
// register, since the exec that is under way has yet to put its result in that one.
constexpr unsigned char execStub[] = {
    0xb8, 59,  0, 0, 0, 0x0f, 0x05, // execve(rdi, rsi, rdx)
    0xbf, 127, 0, 0, 0,             // If that fails:
    0xb8, 231, 0, 0, 0, 0x0f, 0x05, // exit_group(127)
};

/// The memory of a stopped process, with room taken from below its stack pointer.
class Memory {
public:
  Memory(const std::string &file, uint64_t top)
      : descriptor(open(file.c_str(), O_WRONLY | O_CLOEXEC)), top(top) {}
  ~Memory() { close(descriptor); }

  void write(uint64_t address, const void *bytes, size_t size) {
    failed |= pwrite(descriptor, bytes, size, address) != ssize_t(size);
  }

  uint64_t push(const void *bytes, size_t size) {
    top = (top - size) & -8;
    write(top, bytes, size);
    return top;
  }

  uint64_t push(const std::string &text) { return push(text.c_str(), text.size() + 1); }

  uint64_t push(const Words &words) {
    std::string texts;
    std::vector<uint64_t> pointers;
    for (const std::string &word : words) {
      pointers.push_back(texts.size());
      texts += word + '\0';
    }
    const uint64_t start = push(texts);
    for (uint64_t &pointer : pointers)
      pointer += start;
    pointers.push_back(0);
    return push(pointers.data(), pointers.size() * sizeof pointers[0]);
  }

  bool failed = false;

private:
  int descriptor;
  uint64_t top;
};

/// Where the process has the path that it gave to exec.
uint64_t ownPath(const std::string &auxiliaryVector) {
  Elf64_auxv_t entry;
  for (size_t at = 0; at + sizeof entry <= auxiliaryVector.size(); at += sizeof entry) {
    memcpy(&entry, &auxiliaryVector[at], sizeof entry);
    if (entry.a_type == AT_EXECFN)
      return entry.a_un.a_val;
  }
  return 0;
}

} // namespace

Launch::Launch(pid_t pid)
    : pid(pid), arguments(split(readFile(procFile("cmdline")), '\0')),
      environment(split(readFile(procFile("environ")), '\0')) {}

std::string Launch::procFile(const std::string &name) const {
  return "/proc/" + std::to_string(pid) + "/" + name;
}

std::string Launch::program() const {
  std::error_code gone;
  return std::filesystem::read_symlink(procFile("exe"), gone);
}

bool Launch::restart(const std::string &other) const {
  user_regs_struct registers;
  if (ptrace(PTRACE_GETREGS, pid, nullptr, &registers) || registers.cs != codeSegmentOf64Bits)
    return false;
  Memory memory(procFile("mem"), registers.rsp);
  registers.rdi = other.empty() ? ownPath(readFile(procFile("auxv"))) : memory.push(other);
  registers.rsi = memory.push(arguments);
  registers.rdx = memory.push(environment);
  if (memory.failed)
    return false;
  memory.write(registers.rip, execStub, sizeof execStub);
  return !memory.failed && !ptrace(PTRACE_SETREGS, pid, nullptr, &registers);
}
