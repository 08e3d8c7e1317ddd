/* Streams. SGI's printf and scanf know C89's formats and ll; its snprintf is not C99's. */
#ifndef __IRIX_STDIO_H
#define __IRIX_STDIO_H

/* sourced (GMP), which declares its functions for streams only if it finds this name */
#define __STDIO_H__

#include <internal/base.h>
#include <internal/seek.h>

/* The standard streams are the first elements of an array, so the size of FILE is part of the ABI.
   Nothing here uses its members. They have System V's names because gnulib reaches for them.
   measured: 16 bytes. sourced (mogrix) for n32, whose programs find stderr at offset 32.
   guessed: the same members in n32 and in n64, where they make 32 bytes */
typedef struct __file_s {
  int _cnt;
  unsigned char *_ptr;
  unsigned char *_base;
  unsigned char _flag;
  unsigned char __opaque[3];
} FILE;

/* measured */
#define _IOREAD 0x1
#define _IOWRT 0x2
#define _IOEOF 0x10
#define _IOERR 0x20
#define _IORW 0x80

/* measured; sourced (qemu-irix) for n32 and n64, as off_t */
typedef __irix_off_t fpos_t;

/* The second guard is that of clang's <stdarg.h>. */
#if !defined(_VA_LIST_) && !defined(_VA_LIST)
#define _VA_LIST
typedef __builtin_va_list va_list;
#endif

/* measured */
#define EOF (-1)
#define BUFSIZ 4096
#define FOPEN_MAX 100
#define _IOFBF 0
#define _IONBF 4
#define _IOLBF 64
#define P_tmpdir "/var/tmp/"

/* Room to spare for the 19 bytes of tmpnam, and for the longest path and name. */
#define L_tmpnam 64
#define L_ctermid 64
#define FILENAME_MAX 1024
#define L_cuserid 64

/* sourced (Rust's libc) */
#define TMP_MAX 17576

#define stdin (&__iob[0])
#define stdout (&__iob[1])
#define stderr (&__iob[2])

__IRIX_BEGIN_C

extern FILE __iob[];

int fclose(FILE *);
FILE *fdopen(int, const char *);
int fflush(FILE *);
int fileno(FILE *);
FILE *fopen(const char *, const char *);
FILE *freopen(const char *, const char *, FILE *);
int pclose(FILE *);
FILE *popen(const char *, const char *);
void setbuf(FILE *, char *);
int setbuffer(FILE *, char *, int);
int setlinebuf(FILE *);
int setvbuf(FILE *, char *, int, size_t);

int remove(const char *);
int rename(const char *, const char *);
char *ctermid(char *);
char *tempnam(const char *, const char *);
FILE *tmpfile(void);
char *tmpnam(char *);

int fprintf(FILE *, const char *, ...);
int fscanf(FILE *, const char *, ...);
int printf(const char *, ...);
int scanf(const char *, ...);
int sprintf(char *, const char *, ...);
int sscanf(const char *, const char *, ...);
int vfprintf(FILE *, const char *, __builtin_va_list);
int vprintf(const char *, __builtin_va_list);
int vsprintf(char *, const char *, __builtin_va_list);

int fgetc(FILE *);
char *fgets(char *, int, FILE *);
int fputc(int, FILE *);
int fputs(const char *, FILE *);
size_t fread(void *, size_t, size_t, FILE *);
size_t fwrite(const void *, size_t, size_t, FILE *);
int getc(FILE *);
int getchar(void);
char *gets(char *);
int putc(int, FILE *);
int putchar(int);
int puts(const char *);
int ungetc(int, FILE *);

int fgetpos(FILE *, fpos_t *);
int fseek(FILE *, long, int);
int fsetpos(FILE *, const fpos_t *);
long ftell(FILE *);
void rewind(FILE *);

void clearerr(FILE *);
int feof(FILE *);
int ferror(FILE *);
void perror(const char *);

void flockfile(FILE *);
int ftrylockfile(FILE *);
void funlockfile(FILE *);
int getc_unlocked(FILE *);
int getchar_unlocked(void);
int putc_unlocked(int, FILE *);
int putchar_unlocked(int);

#if _SGIAPI
void clearerr_unlocked(FILE *);
char *cuserid(char *);
int feof_unlocked(FILE *);
int ferror_unlocked(FILE *);
int fileno_unlocked(FILE *);
int getw(FILE *);
int putw(int, FILE *);
#endif

#if __IRIX_LIBC_6_5
int snprintf(char *, size_t, const char *, ...);
int vsnprintf(char *, size_t, const char *, __builtin_va_list);
int vsscanf(const char *, const char *, __builtin_va_list);
#if _SGIAPI
int fseeko(FILE *, __irix_off_t, int);
__irix_off_t ftello(FILE *);
#endif
#endif

__IRIX_END_C

#endif
