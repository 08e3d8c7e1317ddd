export const leftOut = {};
export const failures = {
  "the function or constant is newer than POSIX 2008": /^(accept4|nl_langinfo)$/,
  "the test expects an IEEE long double, and not a pair of doubles": /^(copysignl|fmal2)$/,
  "to SGI's fnmatch, a bracket that is not closed is an error": /^fnmatch$/,
  "the build machine's shell cannot start an IRIX program": /^popen$/,
};
export const differences = {
  "qemu-irix lacks the system call or the request": /^(getgroups|ioctl|ptsname|unlockpt)$/,
  "qemu-irix does not tell how much of a sleep was left": /^sleep$/,
  "qemu-irix leaves it to Linux, which passes over a high descriptor that is not open":
    /^p?select$/,
  "the root has no shell": /^sigprocmask$/,
  "SGI's algorithm is slower, and gives the same answers": /^(strstr|tsearch)$/,
};
