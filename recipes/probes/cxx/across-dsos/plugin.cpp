#include "shapes.h"

struct Triangle : Shape, Named {
  Triangle() { name = "triangle"; }
  int sides() const override { return 3; }
};

extern "C" void throwTriangle() { throw Triangle(); }
