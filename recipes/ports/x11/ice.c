// Writes an entry of an authority file, with a fresh cookie, and reads it back.
#include <X11/ICE/ICElib.h>
#include <X11/ICE/ICEutil.h>
#include <assert.h>
#include <string.h>

int main(void) {
  IceAuthFileEntry entry = {
      "XSMP", 0, "", "local/here", "MIT-MAGIC-COOKIE-1", 16, IceGenerateMagicCookie(16)};
  FILE *file = tmpfile();
  assert(IceWriteAuthFileEntry(file, &entry));
  rewind(file);
  IceAuthFileEntry *copy = IceReadAuthFileEntry(file);
  return memcmp(copy->auth_data, entry.auth_data, 16) != 0;
}
