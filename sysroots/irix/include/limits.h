/* The limits of the system. Clang's <limits.h> includes this and adds those of the language. */
#ifndef __IRIX_LIMITS_H
#define __IRIX_LIMITS_H

/* sourced (mogrix) */
#define PATH_MAX 1024
#define NAME_MAX 255
#define PIPE_BUF 10240
#define IOV_MAX 1024
#define PTHREAD_STACK_MIN 16384

/* guessed: the longest character of any locale, rounded up */
#define MB_LEN_MAX 8

#if _MIPS_SZLONG == 64
#define SSIZE_MAX __LONG_MAX__
#else
#define SSIZE_MAX __INT_MAX__
#endif
#define WORD_BIT 32
#define LONG_BIT _MIPS_SZLONG

/* The least that POSIX allows. */
#define LINE_MAX 2048
#define RE_DUP_MAX 255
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
