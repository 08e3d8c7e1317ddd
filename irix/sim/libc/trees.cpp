// Walking trees of files.
#include <ftw.h>

#include "status.h"
#include "translate.h"

static constexpr Constant kinds[] = {BOTH(FTW_F),  BOTH(FTW_D),  BOTH(FTW_DNR), BOTH(FTW_NS),
                                     BOTH(FTW_SL), BOTH(FTW_DP), BOTH(FTW_SLN)};

using Visitor = int(const char *, const struct irix_stat *, int, irix_FTW *);
static thread_local Visitor *visitor;

static int visit(const char *path, const struct stat *host, int kind, FTW *place) {
  struct irix_stat irix = {};
  if (kind != FTW_NS)
    irix = irixStatus(*host);
  irix_FTW irixPlace{0, place->base, place->level};
  return visitor(path, &irix, irixValue(kinds, kind), &irixPlace);
}

SERVE(int, nftw, const char *path, Visitor *wanted, int depth, int flags) {
  static constexpr Constant known[] = {BOTH(FTW_PHYS), BOTH(FTW_MOUNT), BOTH(FTW_CHDIR),
                                       BOTH(FTW_DEPTH)};
  Visitor *outer = visitor;
  visitor = wanted;
  int result = nftw(path, visit, depth, hostFlags(known, flags));
  return visitor = outer, result;
}

SERVE(int, ftw, const char *path, int (*wanted)(const char *, const struct irix_stat *, int),
      int depth) {
  return serve_nftw(path, reinterpret_cast<Visitor *>(reinterpret_cast<void *>(wanted)), depth, 0);
}
