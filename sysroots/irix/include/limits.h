/* The limits of the system. Clang's <limits.h> includes this and adds those of the language. */
#ifndef __IRIX_LIMITS_H
#define __IRIX_LIMITS_H

/* sourced (mogrix) */
#define PATH_MAX 1024
#define NAME_MAX 255
#define PIPE_BUF 10240
#define IOV_MAX 1024
#define PTHREAD_STACK_MIN 16384
#define NGROUPS_MAX 16

/* guessed: the longest character of any locale, rounded up */
#define MB_LEN_MAX 8

#if _MIPS_SZLONG == 64
#define SSIZE_MAX __LONG_MAX__
#else
#define SSIZE_MAX __INT_MAX__
#endif
#define WORD_BIT 32
#define LONG_BIT _MIPS_SZLONG
#define LONGLONG_MAX __LONG_LONG_MAX__
#define LONGLONG_MIN (-LONGLONG_MAX - 1)
#define ULONGLONG_MAX (LONGLONG_MAX * 2ULL + 1)

/* measured, through sysconf */
#define BC_BASE_MAX 99
#define BC_DIM_MAX 2048
#define BC_SCALE_MAX 99
#define BC_STRING_MAX 1000
#define COLL_WEIGHTS_MAX 2
#define EXPR_NEST_MAX 32
#define PASS_MAX 32

/* The least that POSIX allows. */
#define LINE_MAX 2048
#define RE_DUP_MAX 255
#define CHARCLASS_NAME_MAX 14
#define MAX_CANON 255
#define MAX_INPUT 255
#define NL_ARGMAX 9
#define NL_LANGMAX 14
#define NL_MSGMAX 32767
#define NL_SETMAX 255
#define NL_TEXTMAX 2048
#define NZERO 20
#define _POSIX_AIO_LISTIO_MAX 2
#define _POSIX_AIO_MAX 1
#define _POSIX_CHILD_MAX 6
#define _POSIX_CLOCKRES_MIN 20000000
#define _POSIX_DELAYTIMER_MAX 32
#define _POSIX_LINK_MAX 8
#define _POSIX_LOGIN_NAME_MAX 9
#define _POSIX_MAX_CANON 255
#define _POSIX_MAX_INPUT 255
#define _POSIX_MQ_OPEN_MAX 8
#define _POSIX_MQ_PRIO_MAX 32
#define _POSIX_NGROUPS_MAX 0
#define _POSIX_RTSIG_MAX 8
#define _POSIX_SEM_NSEMS_MAX 256
#define _POSIX_SEM_VALUE_MAX 32767
#define _POSIX_SIGQUEUE_MAX 32
#define _POSIX_STREAM_MAX 8
#define _POSIX_THREAD_DESTRUCTOR_ITERATIONS 4
#define _POSIX_THREAD_KEYS_MAX 128
#define _POSIX_THREAD_THREADS_MAX 64
#define _POSIX_TIMER_MAX 32
#define _POSIX_TTY_NAME_MAX 9
#define _POSIX_TZNAME_MAX 3
#define _POSIX2_RE_DUP_MAX 255
#define _XOPEN_IOV_MAX 16
#define _POSIX_ARG_MAX 4096
#define _POSIX_NAME_MAX 14
#define _POSIX_OPEN_MAX 16
#define _POSIX_PATH_MAX 255
#define _POSIX_PIPE_BUF 512
#define _POSIX_SSIZE_MAX 32767
#define _POSIX2_LINE_MAX 2048
#define PTHREAD_DESTRUCTOR_ITERATIONS 4
#define PTHREAD_KEYS_MAX 128

#endif
