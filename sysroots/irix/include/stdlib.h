/* General utilities. IRIX has no setenv, posix_memalign, mkdtemp or quick_exit. */
#ifndef __IRIX_STDLIB_H
#define __IRIX_STDLIB_H

#include <internal/base.h>
#include <internal/wchar-type.h>

#define EXIT_SUCCESS 0
#define EXIT_FAILURE 1

/* measured */
#define RAND_MAX 32767

typedef struct {
  int quot;
  int rem;
} div_t;
typedef struct {
  long quot;
  long rem;
} ldiv_t;

__IRIX_BEGIN_C

/* measured.
   guessed: the same byte for n32 and n64 */
extern unsigned char __ctype[];
#define MB_CUR_MAX ((size_t)__ctype[520])

void *calloc(size_t, size_t);
void free(void *);
void *malloc(size_t);
void *memalign(size_t, size_t);
void *realloc(void *, size_t);
void *valloc(size_t);

/* As on IRIX, nothing says that abort and exit never return. */
void abort(void);
int atexit(void (*)(void));
void exit(int);
char *getenv(const char *);
int putenv(char *);
int system(const char *);

double atof(const char *);
int atoi(const char *);
long atol(const char *);
double strtod(const char *, char **);
long strtol(const char *, char **, int);
unsigned long strtoul(const char *, char **, int);

int abs(int);
div_t div(int, int);
long labs(long);
ldiv_t ldiv(long, long);

void *bsearch(const void *, const void *, size_t, size_t, int (*)(const void *, const void *));
void qsort(void *, size_t, size_t, int (*)(const void *, const void *));

double drand48(void);
double erand48(unsigned short[3]);
long jrand48(unsigned short[3]);
long lrand48(void);
long mrand48(void);
long nrand48(unsigned short[3]);
int rand(void);
int rand_r(unsigned int *);
long random(void);
void srand(unsigned int);
void srand48(long);
void srandom(unsigned int);
char *initstate(unsigned int, char *, size_t);
void lcong48(unsigned short[7]);
unsigned short *seed48(unsigned short[3]);
char *setstate(const char *);

int mblen(const char *, size_t);
size_t mbstowcs(wchar_t *, const char *, size_t);
int mbtowc(wchar_t *, const char *, size_t);
size_t wcstombs(char *, const wchar_t *, size_t);
int wctomb(char *, wchar_t);

int grantpt(int);
char *ptsname(int);
int unlockpt(int);

int getsubopt(char **, char *const *, char **);
int mkstemp(char *);
char *mktemp(char *);
char *realpath(const char *, char *);

long a64l(const char *);
char *ecvt(double, int, int *, int *);
char *fcvt(double, int, int *, int *);
char *gcvt(double, int, char *);
char *l64a(long);
void setkey(const char *);

#if _SGIAPI
typedef struct {
  long long quot;
  long long rem;
} lldiv_t;

long long atoll(const char *);
long long llabs(long long);
lldiv_t lldiv(long long, long long);
long long strtoll(const char *, char **, int);
unsigned long long strtoull(const char *, char **, int);
#endif

#if __IRIX_LIBC_6_5
float strtof(const char *, char **);
/* Returns SGI's pair of doubles: see <math.h>. */
long double strtold(const char *, char **);
#endif

__IRIX_END_C

#endif
