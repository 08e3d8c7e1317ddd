/* The modes are worked out anew wherever they are tested. */
#ifndef _MOCK_STANDARDS_H
#define _MOCK_STANDARDS_H

#define _NO_POSIX (!defined(_POSIX_SOURCE) && !defined(_POSIX_C_SOURCE))
#define _NO_XOPEN4 (!defined(_XOPEN_SOURCE) || _XOPEN_SOURCE + 0 >= 500)
#define _NO_XOPEN5 (_XOPEN_SOURCE + 0 < 500)
#define _SGIAPI (defined(_SGI_SOURCE) && _NO_POSIX && !defined(_XOPEN_SOURCE))
#define _POSIX93 (_SGIAPI || _POSIX_C_SOURCE + 0 >= 199309 || !_NO_XOPEN5)
#define _NO_ANSIMODE 1

#endif
