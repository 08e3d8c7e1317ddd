#include <stdio.h>

typedef const char *function(void);

const char *everywhere(void) { return "program"; }
const char *kept(void) { return "program"; }
int table[3] = {10, 20, 30};

extern function in_both_libraries, only_here, *in_data[], *from_got(int);
extern int *last;
extern int (*library_puts)(const char *);

int main(void) {
  const char *names[] = {"everywhere", "in both libraries", "only in the second", "protected"};
  function *ours[] = {everywhere, in_both_libraries, only_here, kept};
  for (int i = 0; i < 4; i++)
    printf("%s: GOT %s, data %s, addresses %s\n", names[i], from_got(i)(), in_data[i](),
           ours[i] == from_got(i) && ours[i] == in_data[i] ? "equal" : "differ");
  printf("pointer into a preempted array: %d\n", *last);
  printf("puts: addresses %s\n", library_puts == puts ? "equal" : "differ");
  return 0;
}
