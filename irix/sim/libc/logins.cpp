// The records of who is logged in. They are IRIX's files, in IRIX's format, and not this machine's.
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "translate.h"

template <class Record> class Records {
  char path[irix_PATH_MAX];
  int count = 0; ///< How many have been passed.
  Record current = {};

  static bool isProcess(const Record &it) {
    return it.irix_ut_type >= irix_INIT_PROCESS && it.irix_ut_type <= irix_DEAD_PROCESS;
  }

  static bool hasSameId(const Record &a, const Record &b) {
    if (!isProcess(a))
      return a.irix_ut_type == b.irix_ut_type;
    return isProcess(b) && !strncmp(a.irix_ut_id, b.irix_ut_id, sizeof a.irix_ut_id);
  }

public:
  explicit Records(const char *usual) { name(usual); }
  void name(const char *file) { rewind(), snprintf(path, sizeof path, "%s", file); }
  void rewind() { count = 0; }

  Record *next() {
    int file = open(path, O_RDONLY);
    if (file < 0)
      return nullptr;
    bool found = pread(file, &current, sizeof current, count * sizeof current) == sizeof current;
    close(file);
    return found ? (count++, &current) : nullptr;
  }

  Record *withId(Record wanted) {
    while (next())
      if (hasSameId(wanted, current))
        return &current;
    return nullptr;
  }

  Record *onLine(Record wanted) {
    while (next())
      if ((current.irix_ut_type == irix_LOGIN_PROCESS ||
           current.irix_ut_type == irix_USER_PROCESS) &&
          !strncmp(wanted.irix_ut_line, current.irix_ut_line, sizeof current.irix_ut_line))
        return &current;
    return nullptr;
  }

  Record *put(Record record) {
    rewind();
    count += !withId(record);
    int file = open(path, O_WRONLY | O_CREAT, 0644);
    if (file < 0)
      return nullptr;
    bool isWritten = pwrite(file, &record, sizeof record, (count - 1) * sizeof record) > 0;
    close(file);
    return isWritten ? &(current = record) : nullptr;
  }
};

static Records<irix_utmp> brief("/var/adm/utmp");
static Records<irix_utmpx> full("/var/adm/utmpx");

#define SERVE_RECORDS(ut, Record, records)                                                         \
  SERVE(void, set##ut##ent) { records.rewind(); }                                                  \
  SERVE(void, end##ut##ent) { records.rewind(); }                                                  \
  SERVE(Record *, get##ut##ent) { return records.next(); }                                         \
  SERVE(Record *, get##ut##id, const Record *wanted) { return records.withId(*wanted); }           \
  SERVE(Record *, get##ut##line, const Record *wanted) { return records.onLine(*wanted); }         \
  SERVE(Record *, put##ut##line, const Record *record) { return records.put(*record); }

SERVE_RECORDS(ut, irix_utmp, brief)
SERVE_RECORDS(utx, irix_utmpx, full)

SERVE(int, utmpname, const char *path) { return brief.name(path), 1; }

/// libc finds the file of short records by dropping the last letter.
SERVE(int, utmpxname, const char *path) {
  return *path && strchr(path, '\0')[-1] == 'x' ? (full.name(path), 1) : 0;
}

SERVE(void, updwtmpx, const char *path, irix_utmpx *record) {
  if (int file = open(path, O_WRONLY | O_APPEND); file >= 0)
    write(file, record, sizeof *record), close(file);
}

template <class From, class To> static void copyShared(const From &from, To &to) {
  to = {};
  strncpy(to.irix_ut_user, from.irix_ut_user, sizeof(irix_utmp::irix_ut_user));
  strncpy(to.irix_ut_id, from.irix_ut_id, sizeof(irix_utmp::irix_ut_id));
  strncpy(to.irix_ut_line, from.irix_ut_line, sizeof(irix_utmp::irix_ut_line));
  to.irix_ut_pid = from.irix_ut_pid;
  to.irix_ut_type = from.irix_ut_type;
  to.irix_ut_exit = from.irix_ut_exit;
}

SERVE(void, getutmp, const irix_utmpx *from, irix_utmp *to) {
  copyShared(*from, *to), to->irix_ut_time = from->irix_ut_xtime;
}
SERVE(void, getutmpx, const irix_utmp *from, irix_utmpx *to) {
  copyShared(*from, *to), to->irix_ut_xtime = from->irix_ut_time;
}
