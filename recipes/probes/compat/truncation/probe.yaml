description: recvmsg says what it cut off, and MSG_NOSIGNAL raises no signal
needs: [descriptors]
program: { sources: [main.c] }
