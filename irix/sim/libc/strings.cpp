// Strings, wide strings, sorting and searching.
#include <search.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>
#include <wchar.h>

#include "serve.h"

FORWARD(bcmp, bcopy, bzero, ffs, memccpy, memchr, memcmp, memcpy, memmove, memset, qsort,
        strcasecmp, strcat, strchr, strcmp, strcoll, strcpy, strcspn, strlen, strncasecmp, strncat,
        strncmp, strncpy, strpbrk, strrchr, strspn, strstr, strtok, strtok_r, strxfrm)

FORWARD(hcreate, hdestroy, index, insque, lfind, lsearch, remque, rindex, swab, tdelete, tfind,
        tsearch)
SERVE_AS(blkclr, irix_blkclr, bzero)
SERVE_AS(wcswcs, irix_wcswcs, wcsstr)

SERVE(irix_ENTRY *, hsearch, irix_ENTRY entry, irix_ACTION action) {
  return reinterpret_cast<irix_ENTRY *>(
      hsearch({entry.irix_key, entry.irix_data}, action == irix_ENTER ? ENTER : FIND));
}

SERVE(void, twalk, const void *root, void (*visit)(const void *, irix_VISIT, int)) {
  static_assert(int(irix_leaf) == int(leaf));
  twalk(root, reinterpret_cast<__action_fn_t>(reinterpret_cast<void *>(visit)));
}

FORWARD(wcscat, wcschr, wcscmp, wcscoll, wcscpy, wcscspn, wcslen, wcsncat, wcsncmp, wcsncpy,
        wcspbrk, wcsrchr, wcsspn, wcsstr, wcswidth, wcsxfrm, wcwidth, wmemchr, wmemcmp, wmemcpy,
        wmemmove, wmemset)

SERVE_AS(wcstok_r, irix_wcstok_r, wcstok)

SERVE(wchar_t *, wcstok, wchar_t *text, const wchar_t *separators) {
  static wchar_t *rest;
  return wcstok(text, separators, &rest);
}

SERVE(void *, bsearch, const void *key, const void *base, size_t count, size_t size,
      comparison_fn_t compare) {
  // IRIX's last element of an empty array at null is at the top of memory, and it looks between.
  if (!base && count == 0)
    compare(key, reinterpret_cast<void *>(-size / 2));
  return bsearch(key, base, count, size, compare);
}
