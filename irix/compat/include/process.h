// The library's state that is one for each process. Every program exports a copy, and rld binds all
// its libraries to that. Files of any age share it, so members are only ever added at the end.
#pragma once

#include <pthread.h>
#include <stdbool.h>
#include <xlocale.h>

struct process {
  pthread_mutex_t mutex;
  bool is_utf8, has_cleanup_key;
  pthread_key_t cleanup_key;
  struct locale_names *locale_names;
  struct memory_stream *memory_streams;
  struct monotonic **monotonic_objects;
  locale_t regions; // What setlocale has chosen of the conventions of the UTF-8 locales.
};

union process_room {
  struct process state;
  void *room[64];
};

extern union process_room __xtc_process __attribute__((visibility("default")));

#define PROCESS (__xtc_process.state)
