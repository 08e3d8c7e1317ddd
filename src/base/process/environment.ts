/**
 * The environment of every tool that makes a build product. CPATH, CFLAGS, LIBRARY_PATH and their
 * many relatives would change the result behind the store's back, so only PATH is inherited.
 */
export function scrubbedEnvironment(): Record<string, string> {
  return {
    PATH: process.env.PATH ?? "/usr/bin:/bin",
    LC_ALL: "C",
    TZ: "UTC",
    SOURCE_DATE_EPOCH: "0",
  };
}
