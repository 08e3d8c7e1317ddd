// Checks a file's headers and maps its segments: the work of IRIX's kernel and of rld's elfmap.
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "abi.h"
#include "helper.h"
#include "object.h"
#include "rld.h"

using Segment = ElfW(Phdr);

struct Headers {
  ElfW(Ehdr) file;
  Segment segments[32];

  const Segment *begin() const { return segments; }
  const Segment *end() const { return segments + file.e_phnum; }

  const Segment *find(Elf32_Word type) const {
    for (const Segment &segment : *this)
      if (segment.p_type == type)
        return &segment;
    return nullptr;
  }
};

static Address pageStart(Address address) { return address & -Address(getpagesize()); }
static Address pageEnd(Address address) { return pageStart(address + getpagesize() - 1); }

/// Claims a range at exactly `start`, or anywhere if that is 0. Returns 0 if it is taken.
static Address reserve(Address start, size_t size) {
  // qemu ignores MAP_FIXED_NOREPLACE, but honours a hint whenever the range is free.
  void *range = mmap(reinterpret_cast<void *>(start), size, PROT_NONE,
                     MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (range == MAP_FAILED)
    return 0;
  if (!start || Address(range) == start)
    return Address(range);
  munmap(range, size);
  return 0;
}

void reserveSystemAddresses() {
  reserve(0x00200000, 0x4000);                  // The per-thread page (RLD-14).
  reserve(0x0f9e0000, 0x0fc40000 - 0x0f9e0000); // libc and rld.
}

static const Abi &abiOf(const ElfW(Ehdr) & header) {
  if (header.e_ident[EI_CLASS] == ELFCLASS64)
    return n64;
  return reinterpret_cast<const Elf32_Ehdr &>(header).e_flags & EF_MIPS_ABI2 ? n32 : o32;
}

/// Returns elfmap's complaint about a file that is not for IRIX at all, or null.
static const char *readFileHeader(int file, ElfW(Ehdr) & header) {
  if (pread(file, &header, sizeof header, 0) != sizeof header)
    return "Unexpected EOF";
  if (memcmp(header.e_ident, ELFMAG, SELFMAG) != 0)
    return "not an ELF file.";
  if (header.e_ident[EI_DATA] != ELFDATA2MSB)
    return "object is opposite Endian from me.";
  return header.e_machine == EM_MIPS ? nullptr : "object cannot be run on this machine.";
}

static const char *readSegments(int file, Headers &headers) {
  size_t size = headers.file.e_phnum * sizeof(Segment);
  if (size > sizeof headers.segments ||
      pread(file, headers.segments, size, headers.file.e_phoff) != ssize_t(size))
    return "read of program header failed.";
  off_t length = lseek(file, 0, SEEK_END);
  const char *complaint = "no PT_LOAD segment found.";
  for (const Segment &segment : headers) {
    if (segment.p_type != PT_LOAD)
      continue;
    if (uint64_t(segment.p_offset) + segment.p_filesz > uint64_t(length))
      return "Unexpected EOF";
    complaint = nullptr;
  }
  return complaint;
}

static bool isaExists(const ElfW(Ehdr) & header) {
  return (header.e_flags & EF_MIPS_ARCH) <= EF_MIPS_ARCH_4;
}

static bool mapSegment(int file, const Segment &segment, Address displacement) {
  Address first = segment.p_vaddr + displacement, start = pageStart(first);
  Address filled = first + segment.p_filesz, end = pageEnd(first + segment.p_memsz);
  auto *memory = reinterpret_cast<char *>(start);
  int protection = (segment.p_flags & PF_R ? PROT_READ : 0) |
                   (segment.p_flags & PF_W ? PROT_WRITE : 0) |
                   (segment.p_flags & PF_X ? PROT_EXEC : 0);
  // The reservation is anonymous memory, so opening it up gives the zeros of .bss.
  if (mprotect(memory, end - start, PROT_READ | PROT_WRITE) != 0)
    return false;
  if (segment.p_filesz) {
    if (mmap(memory, filled - start, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_FIXED, file,
             segment.p_offset - (first - start)) == MAP_FAILED)
      return false;
    if (segment.p_memsz > segment.p_filesz)
      memset(reinterpret_cast<char *>(filled), 0, pageEnd(filled) - filled);
  }
  return mprotect(memory, end - start, protection) == 0;
}

static void readDynamicSection(Object &object) {
  object.symbols = object.at<Symbol>(DT_SYMTAB);
  object.strings = object.at<char>(DT_STRTAB);
  object.hash = object.at<Elf32_Word>(DT_HASH);
  if (!object.symbols || !object.strings || !object.hash || !object.tag(DT_PLTGOT))
    crash(object.path, "DT_HASH, DT_SYMTAB, DT_STRTAB or DT_PLTGOT is missing (RLD-16)");
  object.symbolCount = object.tag(DT_MIPS_SYMTABNO);
  object.firstGotSymbol = object.tag(DT_MIPS_GOTSYM);
  object.bucketsNotPowerOfTwo = object.tag(DT_MIPS_FLAGS) & RHF_NOTPOT;
  for (const auto *item = object.dynamic; item->d_tag != DT_NULL; item++) {
    if (item->d_tag == DT_SYMBOLIC)
      object.symbolic = true;
    if (item->d_tag == DT_SONAME)
      object.soname = object.strings + item->d_un.d_val;
  }
}

/// An o32 executable has libc between its text and its data.
static bool reserveEachSegment(const Headers &headers) {
  Address reached = 0;
  for (const Segment &segment : headers) {
    if (segment.p_type != PT_LOAD)
      continue;
    Address start = pageStart(segment.p_vaddr), end = pageEnd(segment.p_vaddr + segment.p_memsz);
    start = start < reached ? reached : start;
    if (start < end && (!start || !reserve(start, end - start)))
      return false;
    reached = end;
  }
  return true;
}

static Object *mapSegments(const char *path, int file, const Headers &headers) {
  const Segment *first = nullptr;
  Address end = 0;
  for (const Segment &segment : headers)
    if (segment.p_type == PT_LOAD) {
      if (first && !(segment.p_flags & PF_W) && headers.file.e_type == ET_DYN)
        crash(path, "a PT_LOAD after the first is not writable (RLD-07)");
      first = first ?: &segment;
      end = pageEnd(segment.p_vaddr + segment.p_memsz);
    }
  if (first->p_offset != 0 || !(first->p_flags & PF_X))
    crash(path, "the first PT_LOAD is not executable and at offset 0 (RLD-08)");

  Address base = pageStart(first->p_vaddr);
  Address start = headers.file.e_type == ET_DYN
                      ? (base ? reserve(base, end - base) : 0) ?: reserve(0, end - base)
                  : reserveEachSegment(headers) ? base
                                                : 0;
  if (!start) {
    report("Error", "elfmap: couldn't map %s: its address is not free", path);
    return nullptr;
  }

  auto *object = static_cast<Object *>(calloc(1, sizeof(Object)));
  object->soname = object->path = strdup(path);
  object->fullPath = realpath(path, nullptr) ?: strdup(path);
  object->displacement = start - base;
  object->start = start;
  object->end = end + object->displacement;
  object->entry = headers.file.e_entry + object->displacement;
  for (const Segment &segment : headers) {
    if (segment.p_type == PT_DYNAMIC)
      object->dynamic = reinterpret_cast<ElfW(Dyn) *>(segment.p_vaddr + object->displacement);
    if (segment.p_type == PT_LOAD && !mapSegment(file, segment, object->displacement)) {
      report("Error", "elfmap: couldn't map %s: %s", path, strerror(errno));
      unmap(object);
      return nullptr;
    }
  }
  readDynamicSection(*object);
  if (Address named = object->tag(DT_MIPS_BASE_ADDRESS); named && named != first->p_vaddr)
    crash(path, "DT_MIPS_BASE_ADDRESS is not the address of the first PT_LOAD (RLD-13)");
  restrictToIsa(*object, file);
  return object;
}

static const char *checkKind(const ElfW(Ehdr) & header, int type) {
  if (!isaExists(header))
    return "object cannot be run on this machine.";
  if (header.e_type != ET_EXEC && header.e_type != ET_DYN)
    return "object is not an executable or dynamic object.";
  if (type == ET_DYN && !(header.e_flags & EF_MIPS_PIC))
    return "object is a non-shared object.";
  return header.e_type == type ? nullptr : "object cannot be run on this machine.";
}

/// The kernel would refuse these before rld runs, and the shell would say so on stderr.
[[noreturn]] static void refuse(const char *path, const char *reason, const char *detail = "") {
  handOverToXtc();
  dprintf(STDERR_FILENO, "irix-sim: %s: %s%s\n", path, reason, detail);
  _exit(1);
}

static bool namesLibcOrRld(int file, const Segment &interpreter) {
  char text[32] = {};
  if (pread(file, text, sizeof text - 1, interpreter.p_offset) < 0)
    return false;
  const char *name = text + (strncmp(text, "/usr/", 5) == 0 ? 4 : 0);
  if (strncmp(name, abi.folder, strlen(abi.folder)) != 0)
    return false;
  name += strlen(abi.folder);
  return strcmp(name, "libc.so.1") == 0 || strcmp(name, "rld") == 0;
}

/// The kernel starts the interpreter, and tells it where the program's headers are.
static void requireInterpreter(const char *path, int file, const Headers &headers) {
  const Segment *interpreter = headers.find(PT_INTERP);
  if (!interpreter || !namesLibcOrRld(file, *interpreter))
    refuse(path, "PT_INTERP does not name IRIX's libc.so.1 or rld (RLD-06)");
  if (!headers.find(PT_PHDR))
    crash(path, "there is no PT_PHDR (RLD-10)");
}

static Object *mapFile(const char *path, int file, int type) {
  Headers headers;
  const char *complaint = readFileHeader(file, headers.file);
  if (!complaint && &abiOf(headers.file) != &abi) {
    report("Warning",
           "elfmap: running %s executable but finding %s shared objects with matching DSO name in "
           "the search path.  You may not have set the environment variables correctly, please "
           "set LD_LIBRARY_PATH for old 32-bit objects, LD_LIBRARYN32_PATH for new 32-bit objects "
           "and LD_LIBRARY64_PATH for 64-bit objects -- continue searching ...",
           abi.description, abiOf(headers.file).description);
    return nullptr;
  }
  complaint = complaint ?: checkKind(headers.file, type) ?: readSegments(file, headers);
  if (complaint) {
    report("Error", "elfmap: %s", complaint);
    return nullptr;
  }
  if (type == ET_EXEC)
    requireInterpreter(path, file, headers);
  return mapSegments(path, file, headers);
}

Object *mapLibrary(const char *path) {
  int file = open(path, O_RDONLY);
  if (file < 0)
    return nullptr;
  Object *object = mapFile(path, file, ET_DYN);
  close(file);
  return object;
}

Object *mapExecutable(const char *path) {
  int file = open(path, O_RDONLY);
  if (file < 0)
    refuse(path, strerror(errno));
  ElfW(Ehdr) header;
  if (readFileHeader(file, header))
    refuse(path, "not an IRIX program: expected a big-endian MIPS ELF file");
  if (&abiOf(header) != &abi)
    refuse(path, "built for another ABI: use the simulator for ", abiOf(header).name);
  if (!isaExists(header))
    refuse(path, "built for an ISA beyond MIPS IV, which no SGI machine has (RLD-02): ",
           "compile every object with -march=mips4 or lower");
  if (header.e_type != ET_EXEC)
    refuse(path, "not an executable (RLD-05): link without -shared or -pie");
  Object *object = mapFile(path, file, ET_EXEC);
  close(file);
  return object;
}

FileKind classifyProgram(const char *path) {
  int file = open(path, O_RDONLY);
  if (file < 0)
    return FileKind::Foreign;
  ElfW(Ehdr) header;
  const char *complaint = readFileHeader(file, header);
  close(file);
  if (complaint)
    return FileKind::Foreign;
  return &abiOf(header) == &abi && isaExists(header) ? FileKind::Runnable : FileKind::OtherAbi;
}

void unmap(Object *object) {
  if (!object->system)
    munmap(reinterpret_cast<void *>(object->start), object->end - object->start);
  free(object->needed);
  free(object->path);
  free(object->fullPath);
  free(object);
}
