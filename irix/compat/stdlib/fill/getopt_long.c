// Long options, as GNU programs expect them. They share optind and its kin with libc's getopt.
#include "compat.h"

#include <getopt.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

struct request {
  int count;
  char **words;
  const char *letters; // without the leading + - :
  const struct option *options;
  int *index;
  bool one_dash; // -name is a long option too
  bool silent;   // letters began with a colon
};

static char *cluster; // the letters that are left of a word such as -abc
// The operands that have been passed over, and are yet to be moved behind the options.
static int first_operand = 1, end_of_operands = 1;

static int fail(const struct request *request, int result, const char *problem, const char *name,
                int length) {
  if (opterr && !request->silent)
    fprintf(stderr, "%s: %s: %.*s\n", request->words[0], problem, length, name);
  return result;
}

static int missing_argument(const struct request *request, const char *name, int length) {
  return fail(request, request->silent ? ':' : '?', "option needs an argument", name, length);
}

static void reverse(char **first, char **end) {
  for (; first < --end; first++) {
    char *word = *first;
    *first = *end;
    *end = word;
  }
}

// Moves the options that were read since the last operand ahead of the operands.
static void gather_operands(char **words) {
  reverse(words + first_operand, words + end_of_operands);
  reverse(words + end_of_operands, words + optind);
  reverse(words + first_operand, words + optind);
  first_operand += optind - end_of_operands;
  end_of_operands = optind;
}

static bool is_operand(const char *word) { return word[0] != '-' || !word[1]; }

// Moves optind to the next option. At the end, it is the first operand's.
static bool find_option(const struct request *request, char order) {
  char **words = request->words;
  if (end_of_operands > optind) // The program has stepped back.
    end_of_operands = optind;
  if (first_operand > optind)
    first_operand = optind;
  gather_operands(words);
  while (!order && optind < request->count && is_operand(words[optind]))
    end_of_operands = ++optind;
  if (optind < request->count && strcmp(words[optind], "--"))
    return order != '+' || !is_operand(words[optind]);
  if (optind < request->count) {
    optind++;
    gather_operands(words);
  }
  optind = end_of_operands = first_operand;
  return false;
}

// The option of that name, or else the only one that begins so.
static const struct option *match(const struct request *request, const char *name, size_t length,
                                  bool *ambiguous) {
  const struct option *found = NULL;
  *ambiguous = false;
  for (const struct option *each = request->options; each && each->name; each++) {
    if (strncmp(each->name, name, length))
      continue;
    if (!each->name[length]) {
      *ambiguous = false;
      return each;
    }
    if (!found)
      found = each;
    else if (request->one_dash || each->has_arg != found->has_arg || each->flag != found->flag ||
             each->val != found->val)
      *ambiguous = true;
  }
  return found;
}

static int read_long(const struct request *request, const struct option *option, char *rest) {
  const char *name = option->name;
  if (*rest && option->has_arg == no_argument) {
    optopt = option->val;
    return fail(request, '?', "option takes no argument", name, strlen(name));
  }
  if (*rest) {
    optarg = rest + 1;
  } else if (option->has_arg == required_argument) {
    if (optind == request->count) {
      optopt = option->val;
      return missing_argument(request, name, strlen(name));
    }
    optarg = request->words[optind++];
  }
  if (request->index)
    *request->index = option - request->options;
  if (!option->flag)
    return option->val;
  *option->flag = option->val;
  return 0;
}

static int read_letter(const struct request *request) {
  const char *letter = cluster++;
  const char *known = *letter == ':' ? NULL : strchr(request->letters, *letter);
  if (known && known[1] == ':' && *cluster) {
    optarg = cluster;
    cluster += strlen(cluster);
  }
  optind += !*cluster;
  bool wants_next_word = known && known[1] == ':' && known[2] != ':' && !optarg;
  if (known && !wants_next_word)
    return *letter;
  if (known && optind < request->count) {
    optarg = request->words[optind++];
    return *letter;
  }
  optopt = *letter;
  return known ? missing_argument(request, letter, 1)
               : fail(request, '?', "unknown option", letter, 1);
}

static int read_word(const struct request *request) {
  char *word = request->words[optind];
  bool two_dashes = word[1] == '-', is_letter = strchr(request->letters, word[1]);
  if (two_dashes || (request->one_dash && (word[2] || !is_letter))) {
    char *name = word + 1 + two_dashes;
    size_t length = strcspn(name, "=");
    bool ambiguous;
    const struct option *option = match(request, name, length, &ambiguous);
    if (option || two_dashes || !is_letter) {
      optind++;
      if (option && !ambiguous)
        return read_long(request, option, name + length);
      optopt = 0;
      return fail(request, '?', option ? "ambiguous option" : "unknown option", name, length);
    }
  }
  cluster = word + 1;
  return read_letter(request);
}

static int read_option(struct request request) {
  char order = *request.letters == '+' || *request.letters == '-' ? *request.letters++ : 0;
  request.silent = *request.letters == ':';
  request.letters += request.silent;
  optarg = NULL;
  if (optind == 0) {
    optind = first_operand = end_of_operands = 1;
    cluster = NULL;
  }
  if (cluster && *cluster)
    return read_letter(&request);
  cluster = NULL;
  if (!find_option(&request, order))
    return -1;
  if (!is_operand(request.words[optind]))
    return read_word(&request);
  optarg = request.words[optind++];
  return 1;
}

XTC_API int getopt_long(int count, char *const *words, const char *letters,
                        const struct option *options, int *index) {
  return read_option(
      (struct request){count, (char **)words, letters, options, index, false, false});
}

XTC_API int getopt_long_only(int count, char *const *words, const char *letters,
                             const struct option *options, int *index) {
  return read_option((struct request){count, (char **)words, letters, options, index, true, false});
}
