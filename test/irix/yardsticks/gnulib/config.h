// What gnulib's tests take from configure. Every answer says that the system has the feature.
#define _GNU_SOURCE 1
#include <assert.h>
#include <stdalign.h>
#include <stdbool.h>

#define HAVE_DECL_ALARM 1
#define HAVE_GETEGID 1
#define HAVE_MKFIFO 1
#define HAVE_MPROTECT 1
#define HAVE_NEWLOCALE 1
#define HAVE_SYMLINK 1
#define HAVE_SYS_MMAN_H 1
#define HAVE_MAP_ANONYMOUS 1
#define HAVE_SIGINFO_T 1
#define HAVE_STRUCT_SIGACTION_SA_SIGACTION 1
#define HAVE_STRUCT_STAT_ST_ATIM_TV_NSEC 1
#define HAVE_USELOCALE 1
#define HAVE_WORKING_NEWLOCALE 1
#define HAVE_WORKING_O_NOFOLLOW 1
#define HAVE_WORKING_USELOCALE 1
#define HAVE_WCHAR_T 1
#define HAVE_WINT_T 1
#define HAVE_SYS_WAIT_H 1
#define HAVE_POLL_H 1

#define HAVE_UNISTD_H 1
#define HAVE_SYS_SOCKET_H 1
#define HAVE_GETGROUPLIST 1
#define HAVE_GETGROUPS 1
#define HAVE_LANGINFO_CODESET 1
#define HAVE_CLOCK_GETTIME 1
#define HAVE_ISNAND_IN_LIBC 1
#define HAVE_ISNANF_IN_LIBC 1
#define HAVE_ISNANL_IN_LIBC 1
#define HAVE_IPV4 1
#define HAVE_READLINKAT 1
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
#define WORDS_BIGENDIAN 1
#endif

#define GETGROUPS_T gid_t
#define GETTIMEOFDAY_TIMEZONE void
#define PROMOTED_MODE_T mode_t
#define O_BINARY 0
#define O_TEXT 0
#define BOURNE_SHELL "/bin/sh"

#define _GL_INLINE static inline
#define _GL_EXTERN_INLINE static inline
#define _GL_INLINE_HEADER_BEGIN
#define _GL_INLINE_HEADER_END
#define _GL_UNUSED
#define _GL_ATTRIBUTE_CONST
#define _GL_ATTRIBUTE_PURE
#define _GL_ATTRIBUTE_MAYBE_UNUSED
#define _GL_ATTRIBUTE_MALLOC
#define _GL_ATTRIBUTE_DEALLOC_FREE
#define _GL_CMP(a, b) (((a) > (b)) - ((a) < (b)))
