#pragma once

struct Shape {
  virtual ~Shape();
  virtual int sides() const = 0;
};

struct Named {
  virtual ~Named();
  const char *name = "unnamed";
};

struct Square : Shape, Named {
  int sides() const override;
};

// Has no key function, so each object that uses it has a type_info of its own to merge.
template <class T> struct Error {
  T code;
};

Shape *makeSquare();
void throwSquare();
void throwError(int code);
int catchError(void (*thrower)());
