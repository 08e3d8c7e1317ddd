/* Databases of keys and values. */
#ifndef __IRIX_NDBM_H
#define __IRIX_NDBM_H

#include <sys/types.h>

/* measured */
#define DBM_INSERT 0
#define DBM_REPLACE 1

typedef struct {
  void *dptr;
  size_t dsize;
} datum;
typedef struct __irix_database DBM;

__IRIX_BEGIN_C
int dbm_clearerr(DBM *);
void dbm_close(DBM *);
int dbm_delete(DBM *, datum);
int dbm_error(DBM *);
datum dbm_fetch(DBM *, datum);
datum dbm_firstkey(DBM *);
datum dbm_nextkey(DBM *);
DBM *dbm_open(const char *, int, mode_t);
int dbm_store(DBM *, datum, datum, int);
__IRIX_END_C

#endif
