#include <setjmp.h>
#include <stdio.h>
#include <windows.h>

static int *nowhere;

static int filter(const char *name, int answer) {
  printf("filter %s\n", name);
  return answer;
}

static void inner(void) {
  __try {
    __try {
      *nowhere = 1;
    } __finally {
      printf("finally, abnormal %d\n", AbnormalTermination());
    }
  } __except (filter("inner", EXCEPTION_CONTINUE_SEARCH)) {
    puts("wrong handler");
  }
}

enum Way { END, LEAVE, BREAK, CONTINUE, GOTO, LONGJMP, RETURN, WAYS };

// Leaves two blocks in the given way, and then faults outside them.
static void leave(enum Way way) {
  jmp_buf back;
  if (!setjmp(back))
    for (int once = 0; once < 1; once++) {
      __try {
        __try {
          if (way == LEAVE)
            __leave;
          if (way == BREAK)
            break;
          if (way == CONTINUE)
            continue;
          if (way == GOTO)
            goto out;
          if (way == LONGJMP)
            longjmp(back, 1);
          if (way == RETURN)
            return;
        } __finally {
          printf("way %d, abnormal %d, ", way, AbnormalTermination());
        }
      } __except (EXCEPTION_EXECUTE_HANDLER) {
        puts("wrong handler");
      }
    }
out:
  *(volatile int *)nowhere = 1;
}

int main(void) {
  __try {
    inner();
  } __except (filter("outer", EXCEPTION_EXECUTE_HANDLER)) {
    puts("handler");
  }
  for (enum Way way = END; way < WAYS; way++) {
    __try {
      leave(way);
      *nowhere = 1;
    } __except (EXCEPTION_EXECUTE_HANDLER) {
      puts("caught outside");
    }
  }
}
