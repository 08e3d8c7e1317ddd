/* Reading directories. An entry has no d_type. */
#ifndef __IRIX_DIRENT_H
#define __IRIX_DIRENT_H

#include <sys/types.h>

/* measured; sourced (qemu-irix, mogrix) for n32 and n64. An entry that readdir returns ends with
   its name; the full array makes one that the caller declares large enough for readdir_r. */
struct dirent {
  ino_t d_ino;
  off_t d_off;
  unsigned short d_reclen;
  char d_name[256];
};

/* measured. Only libc allocates one, so the rest of it is left out. */
typedef struct {
  int dd_fd;
} DIR;

#define dirfd(directory) ((directory)->dd_fd)
#define MAXNAMLEN 255

__IRIX_BEGIN_C

int alphasort(struct dirent **, struct dirent **);
int closedir(DIR *);
DIR *opendir(const char *);
struct dirent *readdir(DIR *);
int readdir_r(DIR *, struct dirent *, struct dirent **);
void rewinddir(DIR *);
int scandir(const char *, struct dirent ***, int (*)(struct dirent *),
            int (*)(struct dirent **, struct dirent **));
void seekdir(DIR *, off_t);
off_t telldir(DIR *);

__IRIX_END_C

#endif
