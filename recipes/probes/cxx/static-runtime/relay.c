// The addition keeps this frame on the stack during the call.
int relay(int (*callback)(void)) { return callback() + 1; }
