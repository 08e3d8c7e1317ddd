import { expect, test } from "vitest";
import { diagnose, includes, publicHeaders, targets } from "./sysroot.js";

// The simulator is built from the same headers, so no probe run on it would notice a slip here.
// o32 is as SGI's libc behaves, n32 as mogrix found on hardware, n64 as qemu-irix lays it out.
const layouts = {
  "sizeof(off_t)": [4, 8, 8],
  "sizeof(time_t)": [4, 4, 4],
  "sizeof(FILE)": [16, 16, 32],
  "sizeof(struct stat)": [136, 152, 240],
  "offsetof(struct stat, st_ino)": [16, 16, 32],
  "offsetof(struct stat, st_mode)": [20, 24, 40],
  "offsetof(struct stat, st_size)": [48, 56, 80],
  "offsetof(struct stat, st_mtime)": [64, 76, 112],
  "offsetof(struct stat, st_blocks)": [84, 96, 152],
  "offsetof(struct dirent, d_name)": [10, 18, 18],
  "offsetof(struct statvfs, f_namemax)": [56, 80, 96],
  "offsetof(struct timeval, tv_sec)": [0, 0, 4],
  "offsetof(struct timespec, tv_nsec)": [4, 4, 8],
  "sizeof(struct rlimit)": [8, 16, 16],
  "sizeof(struct tm)": [36, 36, 36],
  "sizeof(struct sigaction)": [32, 32, 40],
  "offsetof(struct sigaction, sa_mask)": [8, 8, 16],
  "sizeof(siginfo_t)": [128, 128, 128],
  "offsetof(siginfo_t, si_addr)": [12, 12, 16],
  "sizeof(pthread_mutex_t)": [32, 32, 64],
  "sizeof(sem_t)": [64, 64, 64],
  "sizeof(struct utmp)": [36, 36, 36],
  "sizeof(struct utmpx)": [372, 372, 372],
  "sizeof(struct ifreq)": [32, 32, 32],
  "sizeof(struct sigevent)": [88, 88, 176],
  "offsetof(siginfo_t, si_value)": [12, 12, 16],
  "offsetof(ucontext_t, uc_mcontext.gregs[CTX_SP])": [156, 272, 280],
  PTHREAD_MUTEX_ERRORCHECK: [1, 1, 1],
  PTHREAD_MUTEX_DEFAULT: [3, 3, 3],
  GLOB_NOMATCH: [-2, -4, -4],
  SOMAXCONN: [1000, 1000, 1000],
  _SC_GETPW_R_SIZE_MAX: [101, 101, 101],
};

test.each(targets.map((target, column) => ({ ...target, column })))(
  "$abi structures are laid out as the evidence says",
  async ({ recipe, column }) => {
    const assertions = Object.entries(layouts).map(
      ([expression, values]) => `_Static_assert(${expression} == ${values[column]}, "");\n`,
    );
    expect(await diagnose(recipe, includes(publicHeaders) + assertions.join(""))).toBe("");
  },
);
