// What guards an object that is too wide for ll and sc: on IRIX a table, and else a shared library.
#ifdef __sgi
extern "C" char locks[] __asm__("__crt_atomic_locks");
#else
extern "C" void locks() __asm__("__atomic_exchange");
#endif

static const void *ownLocks() { return reinterpret_cast<const void *>(locks); }
const void *libraryLocks();
