/* The origins of a seek. */
#ifndef __IRIX_INTERNAL_SEEK_H
#define __IRIX_INTERNAL_SEEK_H

/* measured */
#define SEEK_SET 0
#define SEEK_CUR 1
#define SEEK_END 2

#endif
