// What the generated files and main.c share.
enum { VALUES = 16, ROOM = 16384 };

// Each argument is read from the first and stored in the second, and so is the result.
extern _Alignas(32) unsigned char sent[VALUES][ROOM], received[VALUES][ROOM];

struct type {
  const char *name;
  int index;
  char kind; // 's' or 'u' for an integer, and '_' for _Bool
  void (*clear_padding)(void *);
};

struct layout {
  unsigned size, alignment;
};

struct signature {
  void (*callers[2])(void);
  const struct type *types[VALUES];
};

extern const struct layout ours_layouts[], gcc_layouts[];
extern const struct signature signatures[];
extern const int signature_count;
