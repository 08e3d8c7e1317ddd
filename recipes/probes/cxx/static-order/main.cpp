#include "tracer.h"

#include <cstdio>
#include <cstdlib>

static Tracer first("program, first");
static Tracer second("program, second");
static Tracer late __attribute__((init_priority(2000))) ("program, priority 2000");
static Tracer early __attribute__((init_priority(101))) ("program, priority 101");

int main() {
  std::puts("main");
  std::atexit([] { std::puts("atexit"); });
  useLocalStatic();
  useLocalStatic();
}
