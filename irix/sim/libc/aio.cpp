// Asynchronous I/O, done by glibc's threads.
#include <aio.h>
#include <alloca.h>
#include <fcntl.h>
#include <stdlib.h>

#include "events.h"
#include "translate.h"

using Request = irix_aiocb;

/// The host's form of a request, from its start until aio_return. A second word vouches for the
/// pointer, because a program need not clear a request, and may copy one.
static aiocb *shadowOf(const Request *irix) {
  bool isOurs = irix && irix->irix___reserved[1] == ~(unsigned long)irix;
  return isOurs ? reinterpret_cast<aiocb *>(irix->irix___reserved[0]) : nullptr;
}

static aiocb *submit(Request *request) {
  static constexpr Constant operations[] = {BOTH(LIO_NOP), BOTH(LIO_READ), BOTH(LIO_WRITE)};
  if (!request)
    return nullptr;
  Request &irix = *request;
  aiocb &host = *(shadowOf(request) ?: static_cast<aiocb *>(malloc(sizeof(aiocb)))) = {};
  TO_HOST(aio_fildes), TO_HOST(aio_buf), TO_HOST(aio_nbytes), TO_HOST(aio_offset),
      TO_HOST(aio_reqprio);
  host.aio_lio_opcode = hostValue(operations, irix.irix_aio_lio_opcode);
  host.aio_sigevent = hostEvent(irix.irix_aio_sigevent);
  irix.irix___reserved[0] = (unsigned long)&host;
  irix.irix___reserved[1] = ~(unsigned long)request;
  return &host;
}

SERVE(int, aio_read, Request *request) { return aio_read(submit(request)); }
SERVE(int, aio_write, Request *request) { return aio_write(submit(request)); }

SERVE(int, aio_fsync, int kind, Request *request) {
  return kind == irix_O_SYNC || kind == irix_O_DSYNC ? aio_fsync(O_SYNC, submit(request))
                                                     : fail(EINVAL);
}

SERVE(int, aio_error, const Request *request) {
  return shadowOf(request) ? toIrixError(aio_error(shadowOf(request))) : fail(EINVAL);
}

SERVE(ssize_t, aio_return, Request *request) {
  aiocb *host = shadowOf(request);
  if (!host || aio_error(host) == EINPROGRESS)
    return fail(EINVAL);
  ssize_t result = aio_return(host);
  request->irix___reserved[1] = 0;
  free(host);
  return result;
}

SERVE(int, aio_cancel, int file, Request *request) {
  static constexpr Constant results[] = {
      {-1, -1}, BOTH(AIO_CANCELED), BOTH(AIO_NOTCANCELED), BOTH(AIO_ALLDONE)};
  if (request && !shadowOf(request))
    return irix_AIO_ALLDONE;
  return irixValue(results, aio_cancel(file, shadowOf(request)));
}

SERVE(int, aio_suspend, const Request *const *requests, int count, const irix_timespec *limit) {
  if (count < 0)
    return fail(EINVAL);
  auto **list = static_cast<aiocb **>(alloca(count * sizeof(aiocb *)));
  for (int i = 0; i < count; i++)
    list[i] = shadowOf(requests[i]);
  timespec host = limit ? hostTime(*limit) : timespec{};
  return aio_suspend(list, count, limit ? &host : nullptr);
}

SERVE(int, lio_listio, int mode, Request *const *requests, int count, irix_sigevent *wanted) {
  static constexpr Constant modes[] = {BOTH(LIO_NOWAIT), BOTH(LIO_WAIT)};
  if (count < 0)
    return fail(EINVAL);
  auto **list = static_cast<aiocb **>(alloca(count * sizeof(aiocb *)));
  for (int i = 0; i < count; i++)
    list[i] = submit(requests[i]);
  sigevent event = wanted ? hostEvent(*wanted) : sigevent{};
  return lio_listio(hostValue(modes, mode), list, count, wanted ? &event : nullptr);
}
