#include "tracer.h"

#include <cstdio>

// Each throws, to show that unwinding works before main and after it.
static void trace(char sign, const char *name) {
  try {
    throw name;
  } catch (const char *caught) {
    std::printf("%c %s\n", sign, caught);
  }
}

Tracer::Tracer(const char *name) : name(name) { trace('+', name); }
Tracer::~Tracer() { trace('-', name); }

static Tracer base("base");
