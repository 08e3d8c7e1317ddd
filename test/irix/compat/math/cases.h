// What the judge and the evaluator share: the table of functions and the record of one call.
#ifndef CASES_H
#define CASES_H

#include <complex.h>
#include <math.h>
#include <stdio.h>

// In the pipe every field is a big-endian double, so the evaluator may run on IRIX.
struct record {
  double function, precision, rounding, in[3], out[2], error;
};

enum precision { DOUBLE, FLOAT, LONG_DOUBLE };
enum check { EXACT, ROUNDED };
enum shape {
  UNARY,
  BINARY,
  TERNARY,
  INT_IN,
  INT_OUT,
  REAL_OUT,
  TWO_OUT,
  QUOTIENT,
  SIGNGAM,
  COMPLEX
};

struct function {
  const char *name;
  enum shape shape;
  enum check check;
  double range;
  void (*call[3])(const double *in, long double *out);
};

extern const struct function functions[];
extern const int function_count;

int read_record(struct record *record);
void write_record(struct record record);

// Calls the record's function, as linked into this program, under the record's rounding mode.
// Returns 0, or 1 for EDOM, or 2 for ERANGE.
int call(const struct record *record, enum precision precision, long double out[2]);

#endif
