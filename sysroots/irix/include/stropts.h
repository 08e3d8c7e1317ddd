/* STREAMS, which IRIX has under its pseudo-terminals and some of its pipes. */
#ifndef __IRIX_STROPTS_H
#define __IRIX_STROPTS_H

#include <sys/ioctl.h>

/* measured */
#define I_NREAD 0x5301
#define I_CANPUT 0x5322

/* guessed: the numbers of System V, which the two above have */
#define I_PUSH 0x5302
#define I_POP 0x5303
#define I_LOOK 0x5304
#define I_FLUSH 0x5305
#define I_FIND 0x530b
#define FMNAMESZ 8
#define FLUSHR 1
#define FLUSHW 2
#define FLUSHRW 3
#define RS_HIPRI 1
#define MSG_HIPRI 1
#define MSG_ANY 2
#define MSG_BAND 4
#define MORECTL 1
#define MOREDATA 2

struct strbuf {
  int maxlen;
  int len;
  char *buf;
};

__IRIX_BEGIN_C
int fattach(int, const char *);
int fdetach(const char *);
int getmsg(int, struct strbuf *, struct strbuf *, int *);
int getpmsg(int, struct strbuf *, struct strbuf *, int *, int *);
int isastream(int);
int putmsg(int, const struct strbuf *, const struct strbuf *, int);
int putpmsg(int, const struct strbuf *, const struct strbuf *, int, int);
__IRIX_END_C

#endif
