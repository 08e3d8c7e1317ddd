/* MSVC's header for exceptions. It replaces mingw-w64's, whose functions are those of MSVC's own
   C++ runtime. */
#ifndef _EH_H_
#define _EH_H_
#ifndef RC_INVOKED

#ifndef __cplusplus
#error "<eh.h> is for C++"
#endif

#include <exception>

using std::set_terminate;
using std::terminate;
using std::terminate_handler;
typedef terminate_handler terminate_function;

inline terminate_function _get_terminate() { return std::get_terminate(); }
inline bool __uncaught_exception() { return std::uncaught_exceptions() > 0; }

struct _EXCEPTION_POINTERS;
typedef void (*_se_translator_function)(unsigned code, struct _EXCEPTION_POINTERS *pointers);

/* Sets the function that turns this thread's structured exceptions into those of C++, and returns
   the one before. Once clang has seen this name, it compiles functions to take them. */
_se_translator_function _set_se_translator(_se_translator_function translator);

#endif
#endif
