/* Goes into liba.so beside the moved-dsos probe, to give the breakages more to break. */
#include <stdio.h>

/* Room for a dynamic section. */
_Alignas(8) char spare_bytes[512] = {1};

/* A relocation that nothing depends on. */
int (*spare_pointer)(const char *) = puts;

/* Room for instructions. It is called, so a bad one has its effect. */
__attribute__((noinline)) void spare_code(void) {
  __asm__ volatile("nop; nop; nop; nop" ::: "$2", "$3", "hi", "lo");
}

static const char *volatile message = "constructed";

__attribute__((constructor)) static void construct(void) {
  spare_code();
  puts(message);
}

/* Exported under a name as long as __dso_handle, and referred to by nothing. */
int spare_symbol;
