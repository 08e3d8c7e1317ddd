#include <stdlib.h>

int length(const char *text) { return mblen(text, 4); }
