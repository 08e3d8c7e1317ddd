/* The types of <pthread.h>. */
#ifndef __IRIX_INTERNAL_PTHREAD_TYPES_H
#define __IRIX_INTERNAL_PTHREAD_TYPES_H

/* sourced (GNAT, mogrix). All zeros is the initial state of a mutex, condition or lock. */
typedef unsigned int pthread_t;
typedef int pthread_key_t;
typedef int pthread_once_t;
typedef struct {
  long __opaque[5];
} pthread_attr_t;
typedef struct {
  long __opaque[8];
} pthread_mutex_t;
typedef struct {
  long __opaque[2];
} pthread_mutexattr_t;
typedef struct {
  long __opaque[8];
} pthread_cond_t;
typedef struct {
  long __opaque[2];
} pthread_condattr_t;
typedef struct {
  long __opaque[16];
} pthread_rwlock_t;
typedef struct {
  long __opaque[4];
} pthread_rwlockattr_t;

#endif
