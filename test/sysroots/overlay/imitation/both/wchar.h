/* Includes <wctype.h> before it declares anything. */
#ifndef _MOCK_WCHAR_H
#define _MOCK_WCHAR_H

#include <ctype.h>
#include <wctype.h>

#include <core/wchar.h>

#endif
