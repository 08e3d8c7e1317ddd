#include "format.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static constexpr bool isO32 = _MIPS_SIM == _ABIO32;
static constexpr size_t longestText = 48;

void Line::add(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  size += vsnprintf(text + size, sizeof text - size, format, arguments);
  va_end(arguments);
  size = size < sizeof text ? size : sizeof text - 1;
}

/// The kernel reads a name before it looks at the descriptor.
static bool isText(const char *text) {
  char ignored;
  return text && (readlinkat(-1, text, &ignored, 1) >= 0 || errno != EFAULT);
}

static void addText(Line &line, const char *text) {
  line.add("\"");
  size_t i = 0;
  for (; text[i] && i < longestText; i++) {
    if (text[i] == '"' || text[i] == '\\' || text[i] == '\n')
      line.add("\\%c", text[i] == '\n' ? 'n' : text[i]);
    else
      line.add(text[i] >= ' ' && text[i] <= '~' ? "%c" : "\\%03o", text[i]);
  }
  line.add(text[i] ? "\"..." : "\"");
}

static void addValue(Line &line, char letter, uint64_t bits) {
  const auto *text = reinterpret_cast<const char *>(uintptr_t(bits));
  if (letter == 's' && isText(text))
    addText(line, text);
  else if (letter == 's' || letter == 'p')
    line.add(text ? "%p" : "NULL", text);
  else if (letter == 'f' || letter == 'd')
    line.add("%g", letter == 'd' ? __builtin_bit_cast(double, bits)
                                 : __builtin_bit_cast(float, uint32_t(bits)));
  else if (letter == 'u' || letter == 'U')
    line.add("%llu", static_cast<unsigned long long>(letter == 'u' ? uint32_t(bits) : bits));
  else
    line.add("%lld", static_cast<long long>(letter == 'i' ? int32_t(bits) : int64_t(bits)));
}

static bool isFloating(char letter) { return letter == 'f' || letter == 'd'; }
static bool isTwoWords(char letter) { return isO32 && strchr("dIU", letter); }

void formatCall(Line &line, const Signature &signature, const Saved &saved, const uint32_t *stack) {
  const char *letters = signature.letters + 1;
  auto word = [&](size_t slot) -> uint64_t {
    return isO32 && slot >= 4 ? stack[slot] : saved.integers[slot];
  };
  line.add("%s(", signature.name);
  for (size_t i = 0, slot = 0; letters[i]; i++, slot++) {
    line.add("%s", i ? ", " : "");
    if (letters[i] == '?' || i == 8) {
      line.add("...");
      break;
    }
    slot += isTwoWords(letters[i]) && slot % 2;
    uint64_t bits = word(slot);
    if (isTwoWords(letters[i]))
      bits = bits << 32 | word(++slot);
    // In o32 only the first two arguments can be in the FPU, and only if no integer comes first.
    bool isInFpu = isFloating(letters[i]) && (!isO32 || (i < 2 && isFloating(letters[0])));
    addValue(line, letters[i], isInFpu ? saved.floats[i] : bits);
  }
  line.add(")");
}

void formatResult(Line &line, const Signature &signature, const Saved &saved, int error) {
  const char letter = signature.letters[0];
  if (letter == 'v')
    return;
  line.add(" = ");
  uint64_t bits = isFloating(letter) ? saved.floats[0] : saved.integers[0];
  if (isTwoWords(letter) && !isFloating(letter))
    bits = bits << 32 | saved.integers[1];
  if (letter == '?')
    line.add("...");
  else
    addValue(line, letter, bits);
  // A call that succeeds may leave an error behind too.
  if (error && (isFloating(letter) || int32_t(bits) == -1 || (strchr("sp", letter) && !bits)))
    line.add(" %s", strerrorname_np(error) ?: "");
}
