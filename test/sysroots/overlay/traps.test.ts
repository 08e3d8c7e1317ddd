import { describe, expect, test } from "vitest";
import { complaints, includes, overlay, useImitations } from "./compile.js";
import { releases } from "./imitation.js";

const headersOf = useImitations();

const XOPEN = "-D_XOPEN_SOURCE=700";
const POSIX = "-D_POSIX_C_SOURCE=200809L";
const CXX = "-xc++";
const same = (a, b) => `_Static_assert(__builtin_types_compatible_p(${a}, ${b}), "");`;

// `fails` is what the compiler says without the overlay, which shows that the trap is set.
const traps = [
  {
    title: "X/Open leaves strtoll and lldiv_t declared",
    only: "early",
    flags: [XOPEN],
    headers: "stdlib.h",
    code: `lldiv_t f(void) { return lldiv(strtoll("1", 0, 0), 2); }`,
    fails: "lldiv_t",
  },
  {
    title: "POSIX leaves its own functions and C99's maths declared",
    flags: [POSIX],
    headers: "limits.h math.h stdio.h string.h sys/time.h unistd.h",
    code: `int f(struct timeval *t) {
      return fseeko(stdin, PATH_MAX, 0) + sqrtf(2) + symlink(strdup(""), "") + gettimeofday(t, 0);
    }`,
    fails: "fseeko",
  },
  {
    title: "<stdint.h> works in C89",
    only: "late",
    flags: ["-std=c89"],
    headers: "stdint.h",
    code: "uint_fast8_t byte = UINT8_MAX;",
    fails: "C99 only",
  },
  {
    title: "<inttypes.h> has limits, formats, and constants that #if can use",
    headers: "inttypes.h",
    code: `#if INT64_C(1) && SIZE_MAX
      int strtoi64 = sizeof PRId64;
      #endif`,
    fails: "token is not a valid binary operator",
  },
  {
    title: "int64_t is the compiler's in n64, whichever header is first",
    flags: ["-mabi=64"],
    headers: "sys/types.h inttypes.h",
    code: same("int64_t", "__INT64_TYPE__") + same("uintmax_t", "__UINTMAX_TYPE__"),
    fails: "static assertion failed",
  },
  {
    title: "__restrict stays a keyword in C++",
    only: "late",
    flags: [CXX],
    headers: "string.h",
    code: "",
    fails: "redefinition of parameter 'restrict'",
  },
  {
    title: "the C library is in the global namespace",
    only: "late",
    flags: [CXX],
    headers: "stdlib.h",
    code: `int number = ::atoi("1");`,
    fails: "no member named 'atoi' in the global namespace",
  },
  {
    title: "<stdio.h> finds va_list declared",
    only: "late",
    flags: [CXX, "-D_VA_LIST_"],
    headers: "stdio.h stdarg.h",
    code: "",
    fails: "unknown type name 'va_list'",
  },
  {
    title: "snprintf has its standard type",
    headers: "stdio.h",
    code: same("__typeof__(snprintf)", "int(char *, size_t, const char *, ...)"),
    fails: "static assertion failed",
  },
  {
    title: "classification needs no __generic",
    only: "late",
    headers: "math.h",
    code: `int f(float x) {
      return isnan(x) + isinf(x) + isfinite(x) + fpclassify(x) + signbit(x) + isgreater(x, 1);
    }`,
    fails: "__generic",
  },
  {
    title: "<complex.h> needs no __I__, and owns cabs",
    only: "late",
    headers: "math.h complex.h",
    code: "double f(void) { return cabs(3 + 4 * I); }",
    fails: "__I__",
  },
  {
    title: "HUGE_VAL is a constant",
    headers: "math.h limits.h",
    code: "double huge = HUGE_VAL;",
    fails: "not a compile-time constant",
  },
  {
    title: "a C++ program may use the name version",
    only: "early",
    flags: [CXX],
    headers: "math.h",
    code: "namespace version {}",
    fails: "redefinition of 'version'",
  },
  {
    title: "wcsftime and wcstok have their standard types",
    headers: "wchar.h",
    code: `size_t f(wchar_t *s, struct tm *t) { return wcsftime(s, 1, wcstok(s, s, &s), t); }`,
    fails: "too many arguments",
  },
  {
    title: "_E1 to _E6 are left to libc++",
    flags: [CXX],
    headers: "wchar.h wctype.h",
    code: "template <class _E1, class _E6> struct pair;",
    fails: "_E1",
  },
  {
    title: "socklen_t is what the socket calls take",
    headers: "sys/socket.h",
    code: "int f(socklen_t *length) { return accept(0, 0, length); }",
    fails: "socklen_t",
  },
  {
    title: "socklen_t is what they take in X/Open 4",
    only: "early",
    flags: ["-D_XOPEN_SOURCE"],
    headers: "sys/socket.h",
    code: "int f(socklen_t *length) { return accept(0, 0, length); }",
    fails: "socklen_t",
  },
  {
    title: "libc++'s source may have a function called roundup",
    flags: ["-D_LIBCPP_BUILDING_LIBRARY"],
    headers: "pthread.h",
    code: "size_t roundup(size_t count, size_t alignment);",
    fails: "macro 'roundup'",
  },
  {
    title: "struct timespec is one type when <time.h> comes second",
    flags: [XOPEN],
    headers: "sys/stat.h time.h",
    code: "struct timespec f(struct stat *status) { return status->st_mtim; }",
    fails: "incomplete",
  },
  {
    title: "<time.h> has C11's struct timespec in the oldest POSIX mode",
    flags: ["-D_POSIX_SOURCE"],
    headers: "time.h",
    code: "int f(void) { struct timespec now; return clock_gettime(CLOCK_REALTIME, &now); }",
    fails: "incomplete",
  },
  {
    title: "select may be declared before <sys/time.h> in X/Open modes",
    flags: [XOPEN],
    headers: "sys/select.h",
    code: `struct timeval;
      int select(int, fd_set *, fd_set *, fd_set *, struct timeval *);
      #include <sys/time.h>`,
    fails: "static declaration of 'select'",
  },
  {
    title: "<sys/select.h> has struct timeval, even after <sys/types.h>",
    headers: "sys/types.h sys/select.h",
    code: "int f(void) { struct timeval limit = {0, 0}; return select(0, 0, 0, 0, &limit); }",
    fails: "incomplete",
  },
  {
    title: "errno is the thread's without -pthread",
    headers: "errno.h",
    code: `#ifndef errno
      #error the global
      #endif`,
    fails: "the global",
  },
  {
    title: "abort and exit never return",
    flags: ["-fno-builtin"],
    headers: "stdlib.h",
    code: "int f(void) { abort(); } int g(void) { exit(1); }",
    fails: "does not return a value",
  },
  {
    title: "assert sees a later NDEBUG",
    headers: "assert.h",
    code: `#define NDEBUG
      #include <assert.h>
      void f(void) { assert(undeclared); }`,
    fails: "undeclared",
  },
  {
    title: "alloca is the compiler's",
    headers: "alloca.h",
    code: "void f(void (*use)(void *)) { use(alloca(70000)); }",
    fails: "__builtin_alloca",
  },
  {
    title: "names that the open sysroot has are there too",
    headers: "dirent.h pthread.h signal.h string.h unistd.h",
    code: `suseconds_t f(DIR *folder, blksize_t size) {
      return dirfd(folder) + strncasecmp(*environ, "", size) + pthread_atfork(0, 0, 0);
    }`,
    fails: "suseconds_t",
  },
];

describe.each(releases)("%s 6.5", (release) => {
  test.each(traps.filter(({ only = release }) => only === release))(
    "$title",
    async ({ flags = [], headers, code, fails }) => {
      const input = `${includes(headers.split(" "))}${code}\n`;
      const args = ["-xc", "-ferror-limit=0", ...flags, "-"];
      expect(await complaints([overlay, headersOf(release)], args, { input })).toBe("");
      expect(await complaints([headersOf(release)], args, { input })).toContain(fails);
    },
  );

  test("C++ takes the bare { 0 } of the pthread initialisers without a warning", async () => {
    const input = "#include <pthread.h>\npthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;\n";
    expect(await complaints([overlay, headersOf(release)], [CXX, "-"], { input })).toBe("");
  });

  test("a program's macro outlives the renaming of that name", async () => {
    const input = `#define snprintf rpl_snprintf
      #define strtoll rpl_strtoll
      ${includes(["stdio.h", "stdlib.h", "netdb.h"])}
      #if !defined(snprintf) || !defined(strtoll) || defined(vsnprintf)
      #error lost
      #endif\n`;
    expect(await complaints([overlay, headersOf(release)], ["-xc", "-"], { input })).toBe("");
  });
});
