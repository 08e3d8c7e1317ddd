thread_local int shared = 40;
thread_local const char *pointer = "relocated initial value";

int increment() { return ++shared; }
