// Error numbers, their messages, and the calls that set them.
#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define SHOW(call) (errno = 0, result = (call), printf("%s: %g %d\n", #call, result, errno))

int main(void) {
  double result;
  const int numbers[] = {-1,     0,      EPERM,     EINTR,     EBADF,        ENOMEM,
                         EDOM,   ERANGE, 38,        EDEADLK,   ENAMETOOLONG, EILSEQ,
                         ENOSYS, ELOOP,  ENOTEMPTY, ETIMEDOUT, ENOTSUP,      5000};
  for (unsigned i = 0; i < sizeof numbers / sizeof *numbers; i++)
    printf("%d %s\n", numbers[i], strerror(numbers[i]));

  SHOW(open("missing", O_RDONLY));
  SHOW(close(99));
  SHOW(symlink("loop", "loop"));
  SHOW(open("loop", O_RDONLY));
  SHOW(fopen("file", "q") != NULL);
  SHOW(sigaction(SIGKILL, &(struct sigaction){0}, NULL));
  SHOW(sigaddset(&(sigset_t){0}, 0));
  SHOW(memalign(3, 8) != NULL);
  SHOW(malloc(0) != NULL);
  SHOW(malloc(-4096) != NULL);
  SHOW(realloc(malloc(8), 0) != NULL);
  SHOW(sqrt(-1) != sqrt(-1));
  SHOW(log(0));
  SHOW(log(-1) != log(-1));
  SHOW(exp(1000));
  SHOW(exp(-1000));
  SHOW(pow(0, 0));
  SHOW(pow(0, -1));
  SHOW(pow(-1, 0.5) != pow(-1, 0.5));
  SHOW(fmod(1, 0) != fmod(1, 0));
  SHOW(ldexp(1, 5000));
  SHOW(ldexp(1, -5000));
  errno = EINTR;
  getpid();
  printf("a call that succeeds leaves %d\n", errno);
}
