#include "format.h"

#include <alloca.h>
#include <ctype.h>
#include <math.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#include "death.h"
#include "pair.h"

void Sink::put(const char *text, size_t size) {
  if (stream)
    failed |= fwrite(text, 1, size, stream) != size;
  else if (count < room)
    memcpy(buffer + count, text, size < room - count ? size : room - count);
  count += size;
}

namespace {

enum class Type : char { Int, Long, LongLong, Double, Pair };

/// One conversion. Arguments are numbered from 1, and 0 is none.
struct Conversion {
  bool left, plus, space, alternate, zero, isShort;
  int width, precision = -1;
  int widthArgument, precisionArgument, argument;
  Type type;
  char letter;
};

union Value {
  long long integer;
  double real;
  Pair pair;
};

/// Reads "N$", or else takes the next argument.
int argumentNumber(const char *&text, int &last) {
  size_t digits = strspn(text, "0123456789");
  if (digits == 0 || text[digits] != '$')
    return ++last;
  last = atoi(text);
  text += digits + 1;
  return last;
}

int number(const char *&text) {
  int value = 0;
  while (isdigit(*text))
    value = value * 10 + *text++ - '0';
  return value;
}

/// Reads from just after the %. Any letter that IRIX does not know ends the conversion.
Conversion parse(const char *&text, int &last) {
  Conversion c{};
  if (text[strspn(text, "0123456789")] == '$')
    c.argument = argumentNumber(text, last);
  for (; *text && strchr("-+ #0'", *text); text++) {
    c.left |= *text == '-', c.plus |= *text == '+', c.space |= *text == ' ';
    c.alternate |= *text == '#', c.zero |= *text == '0';
  }
  if (*text == '*')
    c.widthArgument = argumentNumber(++text, last);
  c.width = number(text);
  if (*text == '.') {
    if (*++text == '*')
      c.precisionArgument = argumentNumber(++text, last);
    c.precision = number(text);
  }
  bool longDouble = false;
  for (; *text && strchr("hlL", *text); text++) {
    c.isShort |= *text == 'h', longDouble |= *text == 'L';
    if (*text == 'l')
      c.type = c.type == Type::Int ? Type::Long : Type::LongLong;
  }
  c.letter = *text;
  text += *text != '\0';
  if (!c.letter || !strchr("diouxXcCsSpneEfgG", c.letter)) {
    c.argument = 0;
    return c;
  }
  c.argument = c.argument ?: ++last;
  if (strchr("eEfgG", c.letter))
    c.type = longDouble && hasPairs ? Type::Pair : Type::Double;
  return c;
}

/// Takes every argument in order of number, which %n$ makes different from the order of use.
void fetch(const char *text, va_list arguments, Value *values, size_t room) {
  auto *types = static_cast<Type *>(memset(alloca(room), 0, room));
  int last = 0, highest = 0;
  while ((text = strchr(text, '%'))) {
    Conversion c = parse(++text, last);
    int numbers[] = {c.widthArgument, c.precisionArgument, c.argument};
    for (int number : numbers) {
      if (size_t(number) >= room)
        unsupported("a printf format uses argument %d but not all those before it", number);
      highest = number > highest ? number : highest;
    }
    types[c.argument] = strchr("sSpn", c.letter) ? Type::Long : c.type;
  }
  for (int i = 1; i <= highest; i++)
    if (types[i] == Type::Double)
      values[i].real = va_arg(arguments, double);
    else if (types[i] == Type::Pair)
      values[i].pair = va_arg(arguments, Pair);
    else
      values[i].integer = types[i] == Type::Int    ? va_arg(arguments, int)
                          : types[i] == Type::Long ? va_arg(arguments, long)
                                                   : va_arg(arguments, long long);
}

/// Writes a field whose first `prefix` characters come before any zeros of padding.
void pad(Sink &sink, const Conversion &c, const char *text, size_t size, size_t prefix = 0) {
  auto fill = [&](const char *with) {
    for (long i = size; i < c.width; i++)
      sink.put(with, 1);
  };
  if (!c.left && !c.zero)
    fill(" ");
  sink.put(text, prefix);
  if (!c.left && c.zero)
    fill("0");
  sink.put(text + prefix, size - prefix);
  if (c.left)
    fill(" ");
}

/// The same conversion for glibc, without its width.
struct HostFormat {
  char text[12];

  HostFormat(const Conversion &c, const char *length, char letter) {
    snprintf(text, sizeof text, "%%%s%s.*%s%c",
             c.plus    ? "+"
             : c.space ? " "
                       : "",
             c.alternate ? "#" : "", length, letter);
  }
};

void formatInteger(Sink &sink, Conversion c, long long value) {
  bool isSigned = c.letter == 'd' || c.letter == 'i';
  if (c.letter == 'p')
    c.letter = 'x', c.alternate = false, c.type = Type::Long;
  if (value == 0)
    c.alternate = false;
  if (c.type == Type::Int && c.isShort && !isSigned)
    value = static_cast<unsigned short>(value);
  else if (!isSigned && c.type != Type::LongLong)
    value = c.type == Type::Int ? unsigned(value) : static_cast<unsigned long>(value);
  c.zero &= c.precision < 0;
  char *text = static_cast<char *>(alloca(c.precision + 32));
  int size = sprintf(text, HostFormat(c, "ll", c.letter).text, c.precision, value);
  pad(sink, c, text, size, size > 2 && tolower(text[1]) == 'x' ? 2 : strspn(text, "+- "));
}

/// IRIX works out 17 significant digits, and writes zeros after them.
void keep17Digits(char *text, double value) {
  char digits[32];
  sprintf(digits, "%.16e", fabs(value));
  digits[1] = digits[0];
  text += strcspn(text, "123456789eE");
  size_t length = strspn(text, "0123456789.");
  if (length - (memchr(text, '.', length) != nullptr) <= 17 || *text != digits[1])
    return;
  for (int used = 0; length--; text++)
    if (*text != '.')
      *text = used < 17 ? digits[++used] : '0';
}

void formatReal(Sink &sink, Conversion c, double value) {
  if (tolower(c.letter) == 'g' && !c.alternate && c.precision > 17)
    c.precision = 17;
  char *text = static_cast<char *>(alloca(c.precision + 330));
  int size = sprintf(text, HostFormat(c, "", c.letter).text, c.precision, value);
  if (isfinite(value) && !strpbrk(text, "123456789")) // What prints as zero loses its sign.
    size = sprintf(text, HostFormat(c, "", c.letter).text, c.precision, 0.0);
  keep17Digits(text, value);
  if (isnan(value) && c.letter == 'f') // It is followed by the top of its payload.
    size += sprintf(text + size, "0x%x", unsigned(__builtin_bit_cast(uint64_t, value) >> 20));
  pad(sink, c, text, size, strspn(text, "+- "));
}

void formatPair(Sink &sink, const Conversion &c, Pair value) {
  char *text = static_cast<char *>(alloca(c.precision + 330));
  if constexpr (hasPairs) {
    int size = sprintf(text, HostFormat(c, "L", c.letter).text, c.precision, toHost(value));
    pad(sink, c, text, size, strspn(text, "+- "));
  }
}

void formatWide(Sink &sink, const Conversion &c, const wchar_t *wide) {
  size_t size = wcsnlen(wide, c.precision);
  char *text = static_cast<char *>(alloca(size));
  for (size_t i = 0; i < size; i++)
    text[i] = wide[i];
  pad(sink, c, text, size);
}

void storeCount(const Conversion &c, void *place, size_t count) {
  if (c.type == Type::LongLong)
    *static_cast<long long *>(place) = count;
  else if (c.type == Type::Long)
    *static_cast<long *>(place) = count;
  else if (c.isShort)
    *static_cast<short *>(place) = count;
  else
    *static_cast<int *>(place) = count;
}

void convert(Sink &sink, const Conversion &c, Value value) {
  void *pointer = reinterpret_cast<void *>(long(value.integer));
  char character = value.integer;
  if (c.letter == '%')
    pad(sink, c, "%", 1);
  else if (!c.argument)
    sink.put(&c.letter, c.letter != '\0');
  else if (c.type == Type::Double)
    formatReal(sink, c, value.real);
  else if (c.type == Type::Pair)
    formatPair(sink, c, value.pair);
  else if (tolower(c.letter) == 'c')
    pad(sink, c, &character, 1);
  else if (tolower(c.letter) == 's' && !pointer)
    pad(sink, c, "(null)", 6);
  else if (c.letter == 's') // Even %ls, which therefore stops at the first, zero, byte.
    pad(sink, c, static_cast<char *>(pointer), strnlen(static_cast<char *>(pointer), c.precision));
  else if (c.letter == 'S')
    formatWide(sink, c, static_cast<wchar_t *>(pointer));
  else if (c.letter == 'n')
    storeCount(c, pointer, sink.count);
  else
    formatInteger(sink, c, value.integer);
}

} // namespace

void format(Sink &sink, const char *text, va_list arguments) {
  size_t room = 1;
  for (const char *next = text; *next; next++)
    room += *next == '%' || *next == '*';
  auto *values = static_cast<Value *>(alloca(room * sizeof(Value)));
  values[0] = {};
  fetch(text, arguments, values, room);

  for (int last = 0;;) {
    size_t literal = strcspn(text, "%");
    sink.put(text, literal);
    text += literal;
    if (!*text)
      return;
    Conversion c = parse(++text, last);
    if (c.widthArgument) {
      int width = values[c.widthArgument].integer;
      c.width = abs(width);
      c.left |= width < 0;
    }
    if (c.precisionArgument) {
      int precision = values[c.precisionArgument].integer;
      c.precision = precision < 0 ? -1 : precision;
    }
    convert(sink, c, values[c.argument]);
  }
}
