/* One pointer of each kind that rld has to fill in. */
extern int puts(const char *);
extern int b_data;
extern int b_add(int);

static int five = 5;
int seven = 7;
int numbers[4] = {1, 2, 3, 4};
static int add_hundred(int n) { return n + 100; }

int *to_own_static = &five;
int *to_own_global = &seven;
int *to_other_dso = &b_data;
int *into_array = &numbers[2];
int (*to_static_function)(int) = add_hundred;
int (*to_other_function)(int) = b_add;
int (*to_libc)(const char *) = puts;

int a_read(int which) {
  switch (which) {
  case 0:
    return *to_own_static;
  case 1:
    return *to_own_global;
  case 2:
    return *to_other_dso;
  case 3:
    return *into_array;
  case 4:
    return to_static_function(1);
  case 5:
    return to_other_function(1);
  case 6:
    return to_libc("libc") >= 0;
  case 7:
    return b_add(2);
  default:
    return b_data;
  }
}
