#pragma once

struct Tracer {
  explicit Tracer(const char *name);
  ~Tracer();
  const char *name;
};

void useLocalStatic();
