// ndbm. NAME.pag holds an array of entries, which is not IRIX's format, and NAME.dir is empty.
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "files.h"
#include "serve.h"

using Datum = irix_datum;

/// IRIX's limit for a key and its value together.
static constexpr size_t pageSize = 1024;

struct Entry {
  bool isLive;
  unsigned short keySize, valueSize;
  char bytes[pageSize];
};

struct irix___irix_database {
  int file, count; ///< The entries up to `count` have been given out by dbm_nextkey.
  bool hasFailed;
  Entry listed, found;

  bool read(int index, Entry &entry) {
    return pread(file, &entry, sizeof entry, index * sizeof entry) == sizeof entry;
  }

  int write(int index, const Entry &entry) {
    bool isWritten = pwrite(file, &entry, sizeof entry, index * sizeof entry) == sizeof entry;
    return isWritten ? 0 : (hasFailed = true, -1);
  }

  /// Reads the key's entry into `found`. If there is none, gives the index for a new one.
  int find(Datum key) {
    int index = 0;
    for (; read(index, found); index++)
      if (found.isLive && found.keySize == key.irix_dsize &&
          !memcmp(found.bytes, key.irix_dptr, found.keySize))
        return index;
    return found.isLive = false, index;
  }
};

SERVE(irix_DBM *, dbm_open, const char *name, int flags, mode_t mode) {
  flags = hostOpenFlags((flags & irix_O_ACCMODE) == irix_O_WRONLY ? flags + 1 : flags);
  char path[irix_PATH_MAX];
  snprintf(path, sizeof path, "%s.dir", name);
  int file = open(path, flags, mode);
  snprintf(path, sizeof path, "%s.pag", name);
  if (file < 0 || close(file) != 0 || (file = open(path, flags, mode)) < 0)
    return nullptr;
  auto *database = static_cast<irix_DBM *>(calloc(1, sizeof(irix_DBM)));
  return database->file = file, database;
}

SERVE(void, dbm_close, irix_DBM *database) { close(database->file), free(database); }
SERVE(int, dbm_error, irix_DBM *database) { return database->hasFailed; }
SERVE(int, dbm_clearerr, irix_DBM *database) { return database->hasFailed = false; }

SERVE(Datum, dbm_fetch, irix_DBM *database, Datum key) {
  database->find(key);
  Entry &entry = database->found;
  return entry.isLive ? Datum{entry.bytes + entry.keySize, entry.valueSize} : Datum{};
}

SERVE(int, dbm_store, irix_DBM *database, Datum key, Datum value, int mode) {
  if (key.irix_dsize + value.irix_dsize > pageSize)
    return fail(ENOSPC);
  Entry entry{true, (unsigned short)key.irix_dsize, (unsigned short)value.irix_dsize, {}};
  memcpy(mempcpy(entry.bytes, key.irix_dptr, entry.keySize), value.irix_dptr, entry.valueSize);
  int index = database->find({entry.bytes, entry.keySize});
  return database->found.isLive && mode == irix_DBM_INSERT ? 1 : database->write(index, entry);
}

SERVE(int, dbm_delete, irix_DBM *database, Datum key) {
  int index = database->find(key);
  return database->found.isLive ? database->write(index, {}) : -1;
}

SERVE(Datum, dbm_nextkey, irix_DBM *database) {
  Entry &entry = database->listed;
  while (database->read(database->count++, entry))
    if (entry.isLive)
      return {entry.bytes, entry.keySize};
  return {};
}

SERVE(Datum, dbm_firstkey, irix_DBM *database) {
  return database->count = 0, serve_dbm_nextkey(database);
}
