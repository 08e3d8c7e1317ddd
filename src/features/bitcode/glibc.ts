/** What glibc's macros expand to. The target's own headers have their own ways for these. */
const FROM_MACROS =
  /^__(assert_fail|assert_perror_fail|cmsg_nxthdr|ctype_\w+|(h_)?errno_location|fdelt_chk|fpclassify[fl]?|libc_current_sigrt\w+|stack_chk_fail)$/;

/** The prefixes and suffixes with which its headers choose a version of a function. */
const RENAMINGS = [
  /^__(?:isoc99|isoc23|xpg|sysv|posix)_(\w+)$/,
  /^__(\w+)_(?:chk|2)$/,
  /^(\w+?)64(_r)?$/,
  /^__(sigsetjmp)$/,
];

/**
 * The names that the source may have had for a symbol, where it was compiled with glibc's headers.
 * The last is the plainest. There are none for what only a macro calls.
 */
export function sourceNames(symbol: string): string[] {
  if (FROM_MACROS.test(symbol)) return [];
  const names = [symbol];
  for (const pattern of RENAMINGS) {
    const parts = pattern.exec(names.at(-1) ?? "");
    if (parts) names.push(parts.slice(1).join(""));
  }
  return names;
}
