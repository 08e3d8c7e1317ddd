// Writes, for each function, every combination of the special values and COUNT seeded cases.
#include "cases.h"
#include <float.h>
#include <stdlib.h>

static const double magnitudes[] = {
    0, 1, INFINITY, DBL_MAX, DBL_TRUE_MIN, 3, FLT_MAX, FLT_TRUE_MIN, 0.5, 2, DBL_MIN, FLT_MIN,
    // Only functions of one or two arguments get the rest.
    1.5, 2.5, 10, 1000, 0x1.fffffffffffffp-2, 0x1.fffffffffffffp-1, 0x1.0000000000001p0, M_PI_2,
    0x1.fffffep22, 0x1.fffffffffffffp51, 0x1.0000000000001p52, 0x1p60,
    // The double that is nearest to a multiple of pi/2.
    0x1.6ac5b262ca1ffp849};

static double special(int i) { return i == 0 ? NAN : magnitudes[(i - 1) / 2] * (i % 2 ? 1 : -1); }

static double seeded(int style, double range, enum precision precision) {
  double unit = 2 * drand48() - 1 + drand48() * 0x1p-46;
  switch (style) {
  case 0:
    return unit * range;
  case 1:
    return ldexp(unit * range, -(int)(lrand48() % 10));
  case 2:
    return ldexp(unit, lrand48() % 130 - 65);
  case 3:
    return ldexp(unit, precision == FLOAT ? lrand48() % 278 - 149 : lrand48() % 2099 - 1074);
  case 4: // Near small whole numbers, where many functions have a zero or a pole.
    return lrand48() % 7 - 3 + ldexp(unit, -(int)(lrand48() % 54));
  default: // Few bits, which makes ties and exact results.
    return round(unit * range * 4) / 4;
  }
}

static int arity(enum shape shape) {
  if (shape == TERNARY)
    return 3;
  return shape == BINARY || shape == INT_IN || shape == QUOTIENT || shape == COMPLEX ? 2 : 1;
}

static void emit(struct record record) {
  // The int stays clear of INT_MIN, which qemu-irix converts wrongly.
  if (functions[(int)record.function].shape == INT_IN)
    record.in[1] = trunc(fmin(fmax(record.in[1], -0x1p30), 0x1p30));
  for (int i = 0; i < 3 && record.precision == FLOAT; i++)
    record.in[i] = (float)record.in[i];
  write_record(record);
}

static void emit_special(struct record record, int arguments) {
  int values = 1 + 2 * (arguments == 3 ? 12 : sizeof magnitudes / sizeof *magnitudes);
  for (int n = 0; n < pow(values, arguments); n++) {
    for (int i = 0, rest = n; i < arguments; i++, rest /= values)
      record.in[i] = special(rest % values);
    emit(record);
  }
}

static void emit_seeded(struct record record, const struct function *f) {
  int style = lrand48() % 6;
  for (int i = 0; i < arity(f->shape); i++)
    record.in[i] = seeded(lrand48() % 4 ? style : lrand48() % 6, f->range, record.precision);
  // A sum that nearly cancels is what tells a fused multiply-add from the other kind.
  if (f->shape == TERNARY && lrand48() % 2)
    record.in[2] = ldexp(-record.in[0] * record.in[1], lrand48() % 2 ? 0 : lrand48() % 240 - 120);
  if (f->shape == COMPLEX && style < 2 && lrand48() % 4 == 0)
    record.in[0] = cos(record.in[1]), record.in[1] = sin(record.in[1]);
  record.rounding = f->check == EXACT ? lrand48() % 4 : 0;
  emit(record);
}

int main(int argc, char **argv) {
  if (argc != 2)
    return fputs("usage: generate COUNT\n", stderr), 2;
  for (int i = 0; i < function_count; i++)
    for (enum precision precision = DOUBLE; precision <= FLOAT; precision++) {
      struct record record = {.function = i, .precision = precision};
      srand48(1);
      emit_special(record, arity(functions[i].shape));
      for (int n = atoi(argv[1]); n > 0; n--)
        emit_seeded(record, &functions[i]);
    }
  return 0;
}
