// A client registers with a session manager, and gets the name that the manager gives it.
#include <X11/SM/SMlib.h>
#include <assert.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

int _IceTransNoListen(const char *transport);

static Bool is_named;

static Bool trust(char *host) { return True; }

static Status give_name(SmsConn client, SmPointer data, char *earlier) {
  return is_named = SmsRegisterClientReply(client, "named");
}

static Status welcome(SmsConn client, SmPointer data, unsigned long *mask, SmsCallbacks *callbacks,
                      char **reason) {
  *mask = SmsRegisterClientProcMask;
  callbacks->register_client.callback = give_name;
  return 1;
}

/// It takes the socket of the file system, and not the one of the network.
static IceListenObj listen_locally(void) {
  char error[200];
  int count;
  IceListenObj *listeners;
  _IceTransNoListen("tcp");
  assert(IceListenForConnections(&count, &listeners, sizeof error, error));
  IceSetHostBasedAuthProc(listeners[0], trust);
  return listeners[0];
}

int main(void) {
  char error[200], *name;
  assert(SmsInitialize("test", "1", welcome, NULL, trust, sizeof error, error));
  IceListenObj listener = listen_locally();
  if (fork() == 0) {
    char *address = IceGetListenConnectionString(listener);
    assert(SmcOpenConnection(address, NULL, 1, 0, 0, &(SmcCallbacks){0}, NULL, &name, sizeof error,
                             error));
    _exit(strcmp(name, "named") != 0);
  }
  IceConn client = IceAcceptConnection(listener, &(IceAcceptStatus){0});
  while (!is_named)
    assert(IceProcessMessages(client, NULL, NULL) == IceProcessMessagesSuccess);
  IceFreeListenObjs(1, memcpy(malloc(sizeof listener), &listener, sizeof listener));
  int status;
  wait(&status);
  return status != 0;
}
