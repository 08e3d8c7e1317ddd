// errno, and the messages of SGI's libc.
#include "loader/rld.h"
#include "translate.h"

static const struct {
  Constant number;
  const char *message;
} errors[] = {
    {{0, 0}, "Error 0"},
    {BOTH(EPERM), "Operation not permitted"},
    {BOTH(ENOENT), "No such file or directory"},
    {BOTH(ESRCH), "No such process"},
    {BOTH(EINTR), "Interrupted function call"},
    {BOTH(EIO), "I/O error"},
    {BOTH(ENXIO), "No such device or address"},
    {BOTH(E2BIG), "Arg list too long"},
    {BOTH(ENOEXEC), "Exec format error"},
    {BOTH(EBADF), "Bad file number"},
    {BOTH(ECHILD), "No child processes"},
    {BOTH(EAGAIN), "Resource temporarily unavailable"},
    {BOTH(ENOMEM), "Not enough space"},
    {BOTH(EACCES), "Permission denied"},
    {BOTH(EFAULT), "Bad address"},
    {BOTH(ENOTBLK), "Block device required"},
    {BOTH(EBUSY), "Resource busy"},
    {BOTH(EEXIST), "File exists"},
    {BOTH(EXDEV), "Improper link"},
    {BOTH(ENODEV), "No such device"},
    {BOTH(ENOTDIR), "Not a directory"},
    {BOTH(EISDIR), "Is a directory"},
    {BOTH(EINVAL), "Invalid argument"},
    {BOTH(ENFILE), "File table overflow"},
    {BOTH(EMFILE), "Too many open files"},
    {BOTH(ENOTTY), "Inappropriate I/O control operation"},
    {BOTH(ETXTBSY), "Text file busy"},
    {BOTH(EFBIG), "File too large"},
    {BOTH(ENOSPC), "No space left on device"},
    {BOTH(ESPIPE), "Illegal seek"},
    {BOTH(EROFS), "Read-only file system"},
    {BOTH(EMLINK), "Too many links"},
    {BOTH(EPIPE), "Broken pipe"},
    {BOTH(EDOM), "Domain error"},
    {BOTH(ERANGE), "Result too large"},
    {BOTH(ENOMSG), "No message of desired type"},
    {BOTH(EIDRM), "Identifier removed"},
    {BOTH(ECHRNG), "Channel number out of range"},
    {BOTH(EL2NSYNC), "Level 2 not synchronized"},
    {BOTH(EL3HLT), "Level 3 halted"},
    {BOTH(EL3RST), "Level 3 reset"},
    {BOTH(ELNRNG), "Link number out of range"},
    {BOTH(EUNATCH), "Protocol driver not attached"},
    {BOTH(ENOCSI), "No CSI structure available"},
    {BOTH(EL2HLT), "Level 2 halted"},
    {BOTH(EDEADLK), "Resource deadlock avoided"},
    {BOTH(ENOLCK), "No locks available"},
    {BOTH(EBADE), "Bad exchange descriptor"},
    {BOTH(EBADR), "Bad request descriptor"},
    {BOTH(EXFULL), "Message tables full"},
    {BOTH(ENOANO), "Anode table overflow"},
    {BOTH(EBADRQC), "Bad request code"},
    {BOTH(EBADSLT), "Invalid slot"},
    {BOTH(EDEADLOCK), "File locking deadlock"},
    {BOTH(EBFONT), "Bad font file format"},
    {BOTH(ENOSTR), "Not a stream device"},
    {BOTH(ENODATA), "No data available"},
    {BOTH(ETIME), "Timer expired"},
    {BOTH(ENOSR), "Out of stream resources"},
    {BOTH(ENONET), "Machine is not on the network"},
    {BOTH(ENOPKG), "Package not installed"},
    {BOTH(EREMOTE), "Object is remote"},
    {BOTH(ENOLINK), "Link has been severed"},
    {BOTH(EADV), "Advertise error"},
    {BOTH(ESRMNT), "Srmount error"},
    {BOTH(ECOMM), "Communication error on send"},
    {BOTH(EPROTO), "Protocol error"},
    {BOTH(EMULTIHOP), "Multihop attempted"},
    {BOTH(EBADMSG), "Bad message"},
    {BOTH(ENAMETOOLONG), "File name too long"},
    {BOTH(EOVERFLOW), "Value too large for defined data type"},
    {BOTH(ENOTUNIQ), "Name not unique on network"},
    {BOTH(EBADFD), "File descriptor in bad state"},
    {BOTH(EREMCHG), "Remote address changed"},
    {BOTH(ELIBACC), "Cannot access a needed shared library"},
    {BOTH(ELIBBAD), "Accessing a corrupted shared library"},
    {BOTH(ELIBSCN), ".lib section in a.out corrupted"},
    {BOTH(ELIBMAX), "Attempting to link in more shared libraries than system limit"},
    {BOTH(ELIBEXEC), "Cannot exec a shared library directly"},
    {BOTH(EILSEQ), "Illegal byte sequence"},
    {BOTH(ENOSYS), "Function not implemented"},
    {BOTH(ELOOP), "Too many symbolic links in path name traversal"},
    {BOTH(ERESTART), "Restartable system call"},
    {BOTH(ESTRPIPE), "If pipe/FIFO, don't sleep in stream head"},
    {BOTH(ENOTEMPTY), "Directory not empty"},
    {BOTH(EUSERS), "Too many users"},
    {BOTH(ENOTSOCK), "Socket operation on non-socket"},
    {BOTH(EDESTADDRREQ), "Destination address required"},
    {BOTH(EMSGSIZE), "Inappropriate message buffer length"},
    {BOTH(EPROTOTYPE), "Protocol wrong type for socket"},
    {BOTH(ENOPROTOOPT), "Option not supported by protocol"},
    {BOTH(EPROTONOSUPPORT), "Protocol not supported"},
    {BOTH(ESOCKTNOSUPPORT), "Socket type not supported"},
    {BOTH(EOPNOTSUPP), "Operation not supported on transport endpoint"},
    {BOTH(EPFNOSUPPORT), "Protocol family not supported"},
    {BOTH(EAFNOSUPPORT), "Address family not supported by protocol family"},
    {BOTH(EADDRINUSE), "Address already in use"},
    {BOTH(EADDRNOTAVAIL), "Cannot assign requested address"},
    {BOTH(ENETDOWN), "Network is down"},
    {BOTH(ENETUNREACH), "Network is unreachable"},
    {BOTH(ENETRESET), "Network dropped connection because of reset"},
    {BOTH(ECONNABORTED), "Software caused connection abort"},
    {BOTH(ECONNRESET), "Connection reset by peer"},
    {BOTH(ENOBUFS), "No buffer space available"},
    {BOTH(EISCONN), "Transport endpoint is already connected"},
    {BOTH(ENOTCONN), "Transport endpoint is not connected"},
    {BOTH(ESHUTDOWN), "Cannot send after socket shutdown"},
    {BOTH(ETOOMANYREFS), "Too many references: cannot splice"},
    {BOTH(ETIMEDOUT), "Connection timed out"},
    {BOTH(ECONNREFUSED), "Connection refused"},
    {BOTH(EHOSTDOWN), "Host is down"},
    {BOTH(EHOSTUNREACH), "No route to host"},
    {BOTH(EALREADY), "Operation already in progress"},
    {BOTH(EINPROGRESS), "Operation now in progress"},
    {BOTH(ESTALE), "Stale NFS file handle"},
    {BOTH(ECANCELED), "Cancelled"},
    {BOTH(ENOTSUP), "Not supported"},
    {BOTH(EDQUOT), "Disc quota exceeded"},
};

static int globalErrno;
static thread_local int threadErrno;

/// The two are one variable until libpthread is loaded.
static int *irixErrno() { return threadsLoaded ? &threadErrno : &globalErrno; }

void setIrixErrno(int irixError) { *irixErrno() = globalErrno = irixError; }

int toIrixError(int hostError) {
  for (const auto &error : errors)
    if (error.number.host == hostError)
      return error.number.irix;
  return irix_EIO;
}

SERVE_ADDRESS(errno, &globalErrno)
SERVE_ADDRESS(__oserror, irixErrno)
SERVE(int, oserror) { return *irixErrno(); }

SERVE(int, setoserror, int error) {
  setIrixErrno(error);
  return error;
}

SERVE(const char *, strerror, int number) {
  for (const auto &error : errors)
    if (error.number.irix == number)
      return error.message;
  return nullptr;
}

static const char *messages[152];
static int messageCount = sizeof messages / sizeof *messages;
SERVE_ADDRESS(sys_errlist, messages)
SERVE_ADDRESS(sys_nerr, &messageCount)

[[gnu::constructor]] static void fillMessages() {
  for (int number = 0; number < messageCount; number++)
    messages[number] = serve_strerror(number) ?: "Unknown error";
}

SERVE(void, perror, const char *prefix) {
  const char *message = serve_strerror(*irixErrno()) ?: "Unknown error";
  if (prefix && *prefix)
    fprintf(stderr, "%s: %s\n", prefix, message);
  else
    fprintf(stderr, "%s\n", message);
}
