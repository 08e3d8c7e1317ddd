#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t never = PTHREAD_COND_INITIALIZER;

static void say(void *text) { puts(text); }
static void release(void *unused) {
  printf("held the mutex %d\n", pthread_mutex_trylock(&mutex) != 0 && !unused);
}

static void *wait_for_ever(void *unused) {
  int state, type;
  pthread_setcancelstate(PTHREAD_CANCEL_DISABLE, &state);
  pthread_setcanceltype(PTHREAD_CANCEL_DEFERRED, &type);
  printf("starts enabled %d and deferred %d\n", state == PTHREAD_CANCEL_ENABLE,
         type == PTHREAD_CANCEL_DEFERRED);
  pthread_mutex_lock(&mutex);
  pthread_cleanup_push(say, "outer");
  pthread_cleanup_push(say, "popped");
  pthread_cleanup_pop(1);
  pthread_cleanup_push(release, NULL);
  pthread_setcancelstate(state, NULL);
  while (!unused)
    pthread_cond_wait(&never, &mutex);
  pthread_cleanup_pop(0);
  pthread_cleanup_pop(0);
  return unused;
}

static void *place_of_stack(void *unused) { return unused ?: __builtin_frame_address(0); }

int main(void) {
  pthread_t thread;
  void *result, *base;
  pthread_create(&thread, NULL, wait_for_ever, NULL);
  pthread_cancel(thread);
  pthread_join(thread, &result);
  printf("cancelled %d\n", result == PTHREAD_CANCELED);

  pthread_attr_t attributes;
  int inheritance, scope, policy;
  pthread_attr_init(&attributes);
  pthread_attr_getinheritsched(&attributes, &inheritance);
  pthread_attr_getscope(&attributes, &scope);
  printf("explicit %d, in the process %d\n", inheritance == PTHREAD_EXPLICIT_SCHED,
         scope == PTHREAD_SCOPE_PROCESS);

  // The stack is the middle third, so that a wrong guess about its address stays in this block.
  size_t size = 1 << 17;
  pthread_attr_setstack(&attributes, (char *)valloc(3 * size) + size, size);
  pthread_attr_getstack(&attributes, &base, &size);
  pthread_create(&thread, &attributes, place_of_stack, NULL);
  pthread_join(thread, &result);
  printf("on the stack given %d\n", (size_t)((char *)result - (char *)base) < size);

  struct sched_param schedule;
  pthread_setschedprio(pthread_self(), 1);
  pthread_getschedparam(pthread_self(), &policy, &schedule);
  printf("priority %d\n", schedule.sched_priority);
  return 0;
}
