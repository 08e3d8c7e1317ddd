#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

static void type(int master, int terminal, const char *keys) {
  char text[16] = "";
  write(master, keys, strlen(keys));
  int count = read(terminal, text, sizeof text - 1);
  printf("read %d: %.*s\n", count, (int)strcspn(text, "\n"), text);
}

int main(void) {
  alarm(20);
  int master = posix_openpt(O_RDWR | O_NOCTTY);
  grantpt(master);
  unlockpt(master);
  int terminal = open(ptsname(master), O_RDWR | O_NOCTTY);
  struct termios modes;
  printf("tcgetattr %d, isatty %d\n", tcgetattr(terminal, &modes), isatty(terminal));

  modes.c_lflag = ICANON;
  modes.c_cc[VERASE] = '#';
  modes.c_cc[VEOF] = '$';
  cfsetspeed(&modes, B2400);
  tcsetattr(terminal, TCSAFLUSH, &modes);
  type(master, terminal, "ax#b\n");
  type(master, terminal, "end$");

  cfmakeraw(&modes);
  modes.c_cc[VMIN] = 3;
  tcsetattr(terminal, TCSANOW, &modes);
  type(master, terminal, "x#$");
  tcgetattr(terminal, &modes);
  printf("speed kept %d, least %d\n", cfgetospeed(&modes) == B2400, modes.c_cc[VMIN]);

  struct winsize size = {24, 80, 0, 0}, seen = {0};
  ioctl(terminal, TIOCSWINSZ, &size);
  ioctl(terminal, TIOCGWINSZ, &seen);
  printf("%d by %d\n", seen.ws_col, seen.ws_row);

  ioctl(terminal, FIONBIO, &(int){1});
  printf("would wait %d\n", read(terminal, &seen, 1) <= 0);
  return 0;
}
