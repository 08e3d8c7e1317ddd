// Sysroots with the traps that ports report of SGI's headers. Nothing here is SGI's text: each is
// the open sysroot, stripped of its private names, edited below, and covered by imitation/.
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { writeFiles } from "../../support/scratch.js";
import { repository } from "../../support/xtc.js";

/** An early 6.5, and 6.5.22 or later (with the socklen_t of 6.5.18). */
export const releases = ["early", "late"];

/** Header, the condition under which it still declares the names, and the names. */
const hidden = (late) => [
  ["dirent.h", "0", "dirfd"],
  ["limits.h", "_SGIAPI", "PATH_MAX NAME_MAX"],
  ["private/time-types.h", "0", "suseconds_t"],
  ["signal.h", "0", "pthread_sigmask pthread_kill"],
  ["stdio.h", "0", "snprintf vsnprintf vsscanf"],
  ["string.h", "_SGIAPI", "strdup"],
  ["sys/select.h", "0", "select"],
  ["sys/time.h", "0", "gettimeofday"],
  ["sys/types.h", "0", "blksize_t"],
  ["time.h", "_POSIX93", "CLOCK_REALTIME clock_gettime clock_getres nanosleep"],
  ["unistd.h", "0", "environ pthread_atfork"],
  ["unistd.h", "_SGIAPI", "readlink symlink usleep pread gethostname"],
  ...(late ? [] : [["ctype.h", "0", "isblank"]]),
  ...(late ? [] : [["stdlib.h", "0", "strtof strtold"]]),
];

/** Header, pattern and replacement. */
const edits = (late) => [
  ["private/base.h", /#include <standards.h>/, `$&\n#define MOCK_LATE ${Number(late)}`],
  ["private/int-types.h", /__INT(64|MAX)_TYPE__/g, "long long"],
  ["private/int-types.h", /__UINT(64|MAX)_TYPE__/g, "unsigned long long"],
  ["private/time-types.h", /struct timespec \{[^}]*\};/, ""],
  ["private/timeval.h", /suseconds_t/, "long"],
  ["stdio.h", /typedef __builtin_va_list va_list;/, ""],
  ["string.h", /#include <strings.h>/, ""],
  ["time.h", /struct itimerspec \{[^}]*\};/, "#if _POSIX93\n$&\n#endif"],
  ["signal.h", /#include <sys\/signal.h>/, "$&\nstruct timespec;"],
  ["sys/select.h", /#include <private\/timeval.h>/, ""],
  ["sys/socket.h", /#ifndef _SOCKLEN_T[^]*?#endif/, ""],
  ["sys/socket.h", /socklen_t/g, "__mock_length_t"],
  ["sys/stat.h", /#include <sys\/types.h>/, "#include <sys/timespec.h>"],
  ["sys/stat.h", /struct timespec/g, "timespec_t"],
  ["sys/stat.h", /blksize_t/, "long"],

  ...(late
    ? [
        ["private/base.h", /#include <standards.h>/, "$&\n#include <internal/sgimacros.h>"],
        ["stdlib.h", /^double atof.*/m, "__SGI_LIBC_BEGIN_NAMESPACE_STD\n$&"],
        ["stdlib.h", /^int atoi.*/m, "$&\n__SGI_LIBC_END_NAMESPACE_STD"],
        ["stdlib.h", /#if _SGIAPI/, "#if _SGIAPI || defined(__c99)"],
        [
          "string.h",
          /memcpy\(void \*, const void \*/,
          "memcpy(void *__restrict, const void *__restrict",
        ],
      ]
    : [
        ["sys/socket.h", /#define [AP]F_INET6.*/g, ""],
        ["netinet/in.h", /struct in6_addr \{[^]*sin6_scope_id;\n\};/, ""],
      ]),
];

/** Writes usr/include of an imitation under `root`. */
export function writeImitation(root, release) {
  const late = release === "late";
  const open = readHeaders(path.join(repository, "sysroots/irix/include"));
  const headers = Object.fromEntries(
    Object.entries(open).map((entry) => entry.map(withOtherPrivateNames)),
  );
  const edit = (header, pattern, replacement) => {
    if (!pattern.test(headers[header])) throw new Error(`${header} no longer has ${pattern}`);
    headers[header] = headers[header].replace(pattern, replacement);
  };
  for (const [header, condition, names] of hidden(late)) {
    for (const name of names.split(" ")) {
      const declaration = new RegExp(`^(#define ${name}\\b.*|\\w.*\\b${name}(\\(.*)?;)$`, "m");
      edit(header, declaration, `#if ${condition}\n$&\n#endif`);
    }
  }
  for (const [header, pattern, replacement] of edits(late)) edit(header, pattern, replacement);
  for (const layer of ["both", release]) {
    const covers = readHeaders(path.join(repository, "test/sysroots/overlay/imitation", layer));
    for (const [header, text] of Object.entries(covers)) {
      if (text.includes(`<core/${header}>`)) headers[`core/${header}`] = headers[header];
      headers[header] = text;
    }
  }
  writeFiles(path.join(root, "usr/include"), headers);
}

function withOtherPrivateNames(text) {
  return text
    .replaceAll("internal/", "private/")
    .replaceAll("__IRIX_", "__MOCK_")
    .replaceAll("__irix_", "__mock_")
    .replaceAll("__opaque", "__words")
    .replaceAll("__reserved", "__padding");
}

export function readHeaders(folder) {
  const names = existsSync(folder) ? readdirSync(folder, { recursive: true }).map(String) : [];
  return Object.fromEntries(
    names
      .filter((name) => statSync(path.join(folder, name)).isFile())
      .map((name) => [name, readFileSync(path.join(folder, name), "utf8")]),
  );
}
