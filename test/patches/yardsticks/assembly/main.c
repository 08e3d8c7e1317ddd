// Runs each case on pairs of values, and prints a digest of all that it changed.
#include <setjmp.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>

#if _MIPS_SIM == _ABIO32
typedef struct {
  int value, unused;
} reg;
#else
typedef struct {
  long long value;
} reg;
#endif

// The offsets are those of program.ts.
struct state {
  reg v0, v1, a0, a1, a2;
  double f4, f6;
  reg path;
};

extern const struct {
  void (*run)(struct state *);
  long is_word;
} cases[];
extern unsigned char memory[], near[];

// The places that the addresses of the cases reach, as offsets from `near`.
static const int windows[] = {-0x8010, -16, 16, 48, 64, 112, 128, 176, 192, 208, 0x7ff0, 0x12340};
enum { WINDOW = 32 };

static const long long values[] = {0,          1,
                                   -1,         2,
                                   33,         0x7fff,
                                   0x8000,     -0x8000,
                                   0x12345,    0x7fffffff,
                                   0x80000000, -0x80000000LL,
                                   0xffffffff, 0x7fffffffffffffff,
                                   1ULL << 63, 0x123456789abcdef0};
enum { COUNT = sizeof values / sizeof *values };

static sigjmp_buf trapped;
static void on_trap(int number) { siglongjmp(trapped, number); }

static unsigned mix(unsigned digest, long long value) {
  return (digest * 31 + (unsigned)(value >> 32)) * 1000003 + (unsigned)value;
}

// An address depends on the size of the code, and its distance from `near` does not.
static long long relative(long long value) {
  long long distance = value - (long)near;
  return distance > -0x20000 && distance < 0x20000 ? distance : value;
}

static unsigned run(int number, long long a, long long b) {
  if (cases[number].is_word)
    a = (int)a, b = (int)b;
  static struct state state;
  state = (struct state){{7}, {9}, {a}, {b}, {(long)near}, 2.5, -7.75};
  int signal = sigsetjmp(trapped, 0);
  if (signal)
    return signal;
  cases[number].run(&state);

  long long f4, f6;
  memcpy(&f4, &state.f4, 8);
  memcpy(&f6, &state.f6, 8);
  unsigned digest = mix(mix(mix(0, f4), f6), state.path.value);
  for (const reg *each = &state.v0; each < &state.a2; each++)
    digest = mix(digest, cases[number].is_word ? each->value : relative(each->value));
  return mix(digest, relative(state.a2.value));
}

int main(void) {
  struct sigaction action = {.sa_handler = on_trap, .sa_flags = SA_NODEFER};
  static const int signals[] = {SIGFPE, SIGTRAP, SIGSEGV, SIGBUS};
  for (int i = 0; i < 4; i++)
    sigaction(signals[i], &action, NULL);

  for (int number = 0; cases[number].run; number++) {
    unsigned digest = 0;
    for (unsigned i = 0; i < sizeof windows / sizeof *windows * WINDOW; i++)
      near[windows[i / WINDOW] + (int)(i % WINDOW)] = i * 37 + 128;
    for (int a = 0; a < COUNT; a++)
      for (int step = 0; step < 4; step++)
        digest = mix(digest, run(number, values[a], values[(a * step + step / 2 * 2) % COUNT]));
    for (unsigned i = 0; i < sizeof windows / sizeof *windows * WINDOW; i++)
      digest = mix(digest, near[windows[i / WINDOW] + (int)(i % WINDOW)]);
    printf("%08x\n", digest);
  }
}
