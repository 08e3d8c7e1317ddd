#include "cases.h"
#include <errno.h>
#include <fenv.h>
#include <string.h>

// One adapter per shape gives every function the same signature.
#define CALL_UNARY(f, T) out[0] = f(in[0])
#define CALL_BINARY(f, T) out[0] = f(in[0], in[1])
#define CALL_TERNARY(f, T) out[0] = f(in[0], in[1], in[2])
#define CALL_INT_IN(f, T) out[0] = f(in[0], (int)in[1])
#define CALL_INT_OUT(f, T)                                                                         \
  int n;                                                                                           \
  out[0] = f(in[0], &n), out[1] = isfinite(in[0]) ? n : 0
#define CALL_REAL_OUT(f, T)                                                                        \
  T second;                                                                                        \
  out[0] = f(in[0], &second), out[1] = second
#define CALL_TWO_OUT(f, T)                                                                         \
  T first, second;                                                                                 \
  f(in[0], &first, &second), out[0] = first, out[1] = second
#define CALL_QUOTIENT(f, T)                                                                        \
  int n = 0;                                                                                       \
  out[0] = f(in[0], in[1], &n), out[1] = isnan(out[0]) ? 0 : n % 8
#define CALL_SIGNGAM(f, T) out[0] = f(in[0]), out[1] = isfinite((float)out[0]) ? signgam : 0
#define CALL_COMPLEX(f, T)                                                                         \
  T _Complex z = f(__builtin_complex((T)in[0], (T)in[1]));                                         \
  out[0] = __real__ z, out[1] = __imag__ z

#define ADAPTER(f, T, shape)                                                                       \
  static void call_##f(const double *in, long double *out) { CALL_##shape(f, T); }
#define FUNCTION(name, shape, check, range)                                                        \
  ADAPTER(name, double, shape) ADAPTER(name##f, float, shape) ADAPTER(name##l, long double, shape)
#include "functions.def"
#undef FUNCTION

const struct function functions[] = {
#define FUNCTION(name, shape, check, range)                                                        \
  {#name, shape, check, range, {call_##name, call_##name##f, call_##name##l}},
#include "functions.def"
};
const int function_count = sizeof functions / sizeof *functions;

int call(const struct record *record, enum precision precision, long double out[2]) {
  static const int modes[] = {FE_TONEAREST, FE_TOWARDZERO, FE_UPWARD, FE_DOWNWARD};
  out[0] = out[1] = 0;
  errno = 0;
  fesetround(modes[(int)record->rounding]);
  functions[(int)record->function].call[precision](record->in, out);
  fesetround(FE_TONEAREST);
  return errno == EDOM ? 1 : errno == ERANGE ? 2 : 0;
}

static void swap_bytes(struct record *record) {
  unsigned long long words[sizeof *record / 8];
  memcpy(words, record, sizeof words);
  for (size_t i = 0; i < sizeof words / 8 && __BYTE_ORDER__ != __ORDER_BIG_ENDIAN__; i++)
    words[i] = __builtin_bswap64(words[i]);
  memcpy(record, words, sizeof words);
}

int read_record(struct record *record) {
  if (fread(record, sizeof *record, 1, stdin) != 1)
    return 0;
  swap_bytes(record);
  // The two ends may disagree about which NaNs are quiet.
  for (int i = 0; i < 3; i++)
    if (isnan(record->in[i]))
      record->in[i] = copysign(__builtin_nan(""), record->in[i]);
  return 1;
}

void write_record(struct record record) {
  swap_bytes(&record);
  fwrite(&record, sizeof record, 1, stdout);
}
