#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

extern char **environ;
extern int __Argc;
extern char **__Argv;

/* rld runs this before __start, which must not put the first environment back. */
__attribute__((constructor)) static void extend_environment(void) {
  static char entry[] = "XTC_PROBE=set by a constructor";
  putenv(entry);
}

static void farewell(void) { puts("atexit handler"); }

int main(int argc, char **argv, char **envp) {
  printf("argc %d, __Argc %d, __Argv is argv: %d\n", argc, __Argc, __Argv == argv);
  for (int i = 1; i < argc; i++)
    printf("argv[%d] = \"%s\"\n", i, argv[i]);
  printf("argv ends with null: %d\n", argv[argc] == NULL);

  const char *value = getenv("XTC_PROBE");
  printf("XTC_PROBE: %s\n", value ? value : "lost");
  printf("envp is environ: %d\n", envp == environ);
  printf("stack misalignment: %d\n", (int)((uintptr_t)__builtin_frame_address(0) % 8));

  printf("descriptors: %d %d %d\n", fileno(stdin), fileno(stdout), fileno(stderr));
  char line[32] = "";
  int a = 0, b = 0;
  fputs(fgets(line, sizeof line, stdin) ? line : "no line\n", stdout);
  int fields = scanf("%d %d ", &a, &b);
  printf("%d fields: %d %d, then %d\n", fields, a, b, getchar());

  atexit(farewell);
  return 42;
}
