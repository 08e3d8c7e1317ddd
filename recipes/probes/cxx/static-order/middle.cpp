#include "tracer.h"

static Tracer plain("middle");
static Tracer early __attribute__((init_priority(200))) ("middle, priority 200");

void useLocalStatic() { static Tracer local("middle, local static"); }
