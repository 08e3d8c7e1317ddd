// The scanf family. glibc does one directive at a time, so that what IRIX lacks can fail.
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "pair.h"
#include "serve.h"

namespace {

struct Scanner {
  FILE *stream;
  int consumed = 0;

  /// Runs one directive of glibc's, which assigns to `place` or to nothing.
  bool run(const char *start, const char *text, int length, void *place) {
    char *directive;
    if (asprintf(&directive, "%s%.*s%%n", start, length, text) < 0)
      return false;
    int used = -1;
    if (place)
      fscanf(stream, directive, place, &used);
    else
      fscanf(stream, directive, &used);
    free(directive);
    consumed += used < 0 ? 0 : used;
    return used >= 0;
  }

  /// Reads a decimal number. glibc would also take hexadecimal, "inf" and "nan".
  bool readReal(int width, char (&text)[512]) {
    run("", " ", 1, nullptr);
    int length = 0, room = width && width < int(sizeof text) ? width : sizeof text - 1;
    auto take = [&](const char *set) {
      if (length == room)
        return false;
      int c = getc(stream);
      if (c <= 0 || !strchr(set, c))
        return ungetc(c, stream), false;
      return text[length++] = c, true;
    };
    auto takeDigits = [&] {
      int start = length;
      while (take("0123456789")) {
      }
      return length > start;
    };
    take("+-");
    bool valid = takeDigits();
    valid |= take(".") && takeDigits();
    if (valid && take("eE"))
      take("+-"), takeDigits();
    text[length] = '\0';
    consumed += length;
    return valid;
  }
};

void *nthPointer(va_list arguments, int number) {
  va_list copy;
  va_copy(copy, arguments);
  void *pointer = nullptr;
  while (number--)
    pointer = va_arg(copy, void *);
  va_end(copy);
  return pointer;
}

const char *skipSet(const char *set) {
  set += *set == '^';
  set += *set == ']';
  return strchr(set, ']');
}

int scan(FILE *stream, const char *text, va_list arguments) {
  Scanner scanner{stream};
  int assigned = 0, last = 0;
  auto stop = [&] { return assigned == 0 && (feof(stream) || ferror(stream)) ? EOF : assigned; };
  while (*text) {
    if (size_t literal = text[0] != '%' ? strcspn(text, "%") : text[1] == '%' ? 2 : 0) {
      if (!scanner.run("", text, literal, nullptr))
        return stop();
      text += literal;
      continue;
    }

    text++;
    if (size_t digits = strspn(text, "0123456789"); text[digits] == '$') {
      last = atoi(text) - 1;
      text += digits + 1;
    }
    const char *start = text;
    void *place = *text == '*' ? (text++, nullptr) : nthPointer(arguments, ++last);
    int width = isdigit(*text) ? atoi(text) : 0;
    text += strspn(text, "0123456789");
    char size = *text && strchr("hlL", *text) ? *text++ : '\0';
    text += size == 'l' && *text == 'l';
    char letter = *text;
    if (!letter || !strchr("diouxXcCsSpn[eEfFgG", letter) ||
        (letter == '[' && !(text = skipSet(text + 1))))
      return assigned;
    text++;

    if (letter == 'n') {
      // Printing nothing, padded to the count, makes glibc store it in the right size.
      char directive[16];
      snprintf(directive, sizeof directive, "%%*s%%%.*s", int(text - start), start);
      if (place)
        snprintf(nullptr, 0, directive, scanner.consumed, "", place);
      continue;
    }
    if (strchr("eEfFgG", letter)) {
      char number[512];
      if (!scanner.readReal(width, number))
        return stop();
      if (hasPairs && place && size == 'L')
        *static_cast<Pair *>(place) = strtold(number, nullptr);
      else if (place && (size || letter == 'F'))
        *static_cast<double *>(place) = strtod(number, nullptr);
      else if (place)
        *static_cast<float *>(place) = strtod(number, nullptr);
    } else if (!scanner.run("%", start, text - start, place)) {
      return stop();
    }
    assigned += place != nullptr;
  }
  return assigned;
}

} // namespace

SERVE(int, vsscanf, const char *input, const char *text, va_list arguments) {
  FILE *stream = fmemopen(const_cast<char *>(input), strlen(input), "r");
  int result = scan(stream, text, arguments);
  fclose(stream);
  return result;
}

SERVE_VARIADIC(int, sscanf, const char *input, const char *text, ...) {
  WITH_ARGUMENTS(text, serve_vsscanf(input, text, arguments));
}

SERVE_VARIADIC(int, fscanf, irix_FILE *stream, const char *text, ...) {
  WITH_ARGUMENTS(text, scan(toHost(stream), text, arguments));
}

SERVE_VARIADIC(int, scanf, const char *text, ...) {
  WITH_ARGUMENTS(text, scan(standardInput(), text, arguments));
}
