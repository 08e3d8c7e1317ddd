// Sends a word to itself over a socket of the file system.
#define ICE_t
#define UNIXCONN
#define TRANS_CLIENT
#define TRANS_SERVER
#include <X11/Xtrans/transport.c>
#include <assert.h>

int main(void) {
  char address[64], word[6] = "";
  int status;
  snprintf(address, sizeof address, "unix/:%ld", (long)getpid());
  XtransConnInfo listener = _IceTransOpenCOTSServer(address);
  assert(listener && _IceTransCreateListener(listener, strchr(address, ':') + 1, 0) == 0);
  XtransConnInfo client = _IceTransOpenCOTSClient(address);
  assert(client && _IceTransConnect(client, address) == 0);
  XtransConnInfo server = _IceTransAccept(listener, &status);
  assert(_IceTransWrite(client, "round", 5) == 5 && _IceTransRead(server, word, 5) == 5);
  _IceTransClose(listener);
  return strcmp(word, "round");
}
