// Why tests of posixtestsuite do not pass, by the patterns of their names.

export const leftOut = {};

/** These pass natively, and fail on the simulator. */
export const failures = {
  "IRIX has no clock for the processor time of a thread, and no timer for that of a process":
    /time_h\/3-4|clock_getres\/8-1|fork\/22-1|pthread_create\/11-1|pthread_getcpuclockid|timer_create\/7-1/,
  "the open headers leave MQ_PRIO_MAX and SEM_VALUE_MAX to sysconf":
    /mq_(timed)?send\/(4-\d|13-1)|mq_send\/7-1|sem_init\/6-1|sem_open\/5-1/,
  "the open headers lack sigstack, which POSIX withdrew": /signal_h\/20-1/,
  "the test needs glibc": /pthread_attr_setstack(size)?\/2-1|sem_timedwait\/[37]-1/,
  "the test overruns its own buffer": /sem_close\/3-1|sem_unlink\/[12]-1|strftime\/2-1/,
  "qemu-user has no mq_notify": /mq_notify\/|mq_open\/20-1/,
  "qemu-user ignores SA_NOCLDSTOP and SA_NOCLDWAIT": /sigaction\/(9|21)-1$/,
  "qemu-user keeps SIGBUS and SIGSEGV for itself": /sigaction\/(16|23)-(3|12)$/,
  "qemu-user ignores limits on memory, and is itself too large to lock":
    /mlockall\/(3-6|8-1)|munlock\/10-1|pthread_cond_init\/4-1/,
  "a simulated thread has more stack than it asks for, and no priority":
    /pthread_create\/(1-5|1-6|3-2)/,
  "the test has a race, which a slow program loses": /mq_open\/16-1|pthread_cond_init\/4-2/,
  "a thousand simulators take longer than the time limit": /shm_open\/23-1/,
  "the name of a shared object is a path on IRIX": /shm_open\/37-1/,
};

/** In these, the simulator and SGI's libc under qemu-irix do not both pass or both fail. */
export const differences = {
  "SGI's libc, which is older than 6.5, answers ENOSYS": /\/(mq_|sem_|timer_|m(un)?lock)/,
  "qemu-irix lacks the system call":
    /\/(sigqueue|sigtimedwait|sigwait|sigwaitinfo)\/|\/kill\/1-2|shm_open\/39-1|shm_unlink\/10-1/,
  "qemu-irix crashes where the kernel would give SIGBUS or ENOMEM": /mmap\/(11-2|11-3|24-2)/,
};
