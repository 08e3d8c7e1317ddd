/* Includes <wchar.h>, which includes this. */
#ifndef _MOCK_WCTYPE_H
#define _MOCK_WCTYPE_H

#include <core/wctype.h>

#include <wchar.h>

#endif
