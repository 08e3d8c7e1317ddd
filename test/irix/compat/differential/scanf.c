#include "random.h"

#include <stdio.h>
#include <wchar.h>

static void widen(wchar_t *to, const char *from) {
  while ((*to++ = *from++)) {
  }
}

// glibc accepts some unfinished numbers ("1e", "0x") and short %c fields that C rejects, so no
// input has one and no width can make one. The probes cover those.
void scanf_case(void) {
  static const char *const words[] = {"12",     "-7", "+300", "077",  "0",  "65537",
                                      "zzz",    "%",  "1.5",  "-.25", "9.", "q-z]^",
                                      "123456", ",",  "",     "w9"};
  static const char *const gaps[] = {" ", "\t ", ",", " , "};
  static const struct {
    const char *directive;
    int size; // of the number stored; 0 for text, -1 for wide text
  } fields[] = {
      {"%d", 4},    {"%i", 4},        {"%u", 4},        {"%o", 4},      {"%x", 4},   {"%hhd", 1},
      {"%hd", 2},   {"%lld", 8},      {"%jx", 8},       {"%3d", 4},     {"%f", 4},   {"%lf", 8},
      {"%4lg", 8},  {"%s", 0},        {"%2s", 0},       {"%c", 0},      {" %c", 0},  {"%[0-9]", 0},
      {"%[^,]", 0}, {"%3[]q-z-]", 0}, {"%ls", -1},      {"%l[^ ]", -1}, {"%lc", -1}, {",%d", 4},
      {" ,%s", 0},  {"%%%d", 4},      {"%*1[ ,]%n", 4},
  };

  char input[64] = "", format[64] = "";
  int sizes[3];
  for (int i = below(5); i--;) {
    strcat(input, PICK(words));
    strcat(input, PICK(gaps));
  }
  for (int i = 0; i < 3; i++) {
    int field = below(sizeof fields / sizeof *fields);
    strcat(format, fields[field].directive);
    sizes[i] = fields[field].size;
  }
  strcat(format, "%n");

  union {
    int8_t i8;
    int16_t i16;
    int32_t i32;
    long long i64;
    char text[64];
    wchar_t wide[64];
  } out[3];
  memset(out, 0, sizeof out);
  int consumed = -1, result;
  if (below(3)) {
    result = sscanf(input, format, &out[0], &out[1], &out[2], &consumed);
  } else {
    wchar_t wide_input[64], wide_format[64];
    widen(wide_input, input);
    widen(wide_format, format);
    result = swscanf(wide_input, wide_format, &out[0], &out[1], &out[2], &consumed);
  }

  printf("[%s] [%s] -> %d %d", input, format, result, consumed);
  for (int i = 0; i < 3 && i < result; i++) {
    int size = sizes[i];
    if (size == 0)
      printf(" [%s]", out[i].text);
    else if (size < 0)
      printf(" [%ls]", out[i].wide);
    else
      printf(" %lld", size == 1   ? out[i].i8
                      : size == 2 ? out[i].i16
                      : size == 4 ? out[i].i32
                                  : out[i].i64);
  }
  putchar('\n');
}
