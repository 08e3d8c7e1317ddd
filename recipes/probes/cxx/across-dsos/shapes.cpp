#include "shapes.h"

Shape::~Shape() = default;
Named::~Named() = default;
int Square::sides() const { return 4; }

Shape *makeSquare() {
  auto *square = new Square;
  square->name = "square";
  return square;
}

void throwSquare() { throw Square(); }
void throwError(int code) { throw Error<int>{code}; }

int catchError(void (*thrower)()) {
  try {
    thrower();
  } catch (const Error<int> &error) {
    return error.code;
  }
  return 0;
}
