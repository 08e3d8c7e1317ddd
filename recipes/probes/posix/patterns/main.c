#include <fcntl.h>
#include <glob.h>
#include <regex.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

static void match(const char *pattern, int flags, const char *text, int how) {
  regex_t expression;
  regmatch_t parts[8];
  int error = regcomp(&expression, pattern, flags);
  printf("%s:", pattern);
  if (error) {
    printf(" unbalanced %d\n", error == REG_EBRACK);
    return;
  }
  error = regexec(&expression, text, 4, parts, how);
  for (size_t i = 0; !error && i <= expression.re_nsub; i++)
    printf(" %d-%d", (int)parts[i].rm_so, (int)parts[i].rm_eo);
  puts(error == REG_NOMATCH ? " no match" : "");
  regfree(&expression);
}

static void find(const char *pattern, int flags, glob_t *found) {
  int error = glob(pattern, flags, NULL, found);
  printf("%s:", pattern);
  for (size_t i = 0; !error && i < found->gl_pathc; i++)
    printf(" %s", found->gl_pathv[i]);
  puts(error == GLOB_NOMATCH ? " no match" : "");
}

int main(void) {
  match("(b+)(x)?(c)", REG_EXTENDED, "abbcd", 0);
  match("\\(a\\)\\1", REG_ICASE, "bAA", 0);
  match("^b", REG_NEWLINE, "a\nb", 0);
  match("^a", 0, "a", REG_NOTBOL);
  match("[a", 0, "", 0);

  mkdir("found", 0777);
  mkdir("found/d", 0777);
  close(creat("found/b.c", 0666));
  close(creat("found/a.c", 0666));
  glob_t found;
  find("found/*.c", 0, &found);
  find("found/?", GLOB_APPEND | GLOB_MARK, &found);
  find("found/*.h", GLOB_APPEND, &found);
  globfree(&found);
  find("found/*.h", 0, &found);
  find("found/*.h", GLOB_NOCHECK, &found);
  return 0;
}
