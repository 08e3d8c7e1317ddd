// Users and groups, which are those of this machine.
#include <grp.h>
#include <pwd.h>
#include <shadow.h>
#include <unistd.h>

#include "translate.h"

FORWARD(endgrent, endpwent, getpass, initgroups, setgrent, setpwent, setregid, setreuid)

static irix_passwd *convert(const passwd *found, irix_passwd &irix) {
  if (!found)
    return nullptr;
  const passwd &host = *found;
  TO_IRIX(pw_name), TO_IRIX(pw_passwd), TO_IRIX(pw_uid), TO_IRIX(pw_gid);
  TO_IRIX(pw_gecos), TO_IRIX(pw_dir), TO_IRIX(pw_shell);
  irix.irix_pw_age = irix.irix_pw_comment = const_cast<char *>("");
  return &irix;
}

static irix_passwd user;

SERVE(irix_passwd *, getpwent) { return convert(getpwent(), user); }
SERVE(irix_passwd *, getpwnam, const char *name) { return convert(getpwnam(name), user); }
SERVE(irix_passwd *, getpwuid, int id) { return convert(getpwuid(id), user); }

template <auto find, class Key>
static int findUser(Key key, irix_passwd *irix, char *buffer, size_t room, irix_passwd **result) {
  passwd host, *found;
  int error = find(key, &host, buffer, room, &found);
  *result = convert(found, *irix);
  return toIrixError(error);
}

SERVE_AS(getpwnam_r, irix_getpwnam_r, findUser<getpwnam_r>)
SERVE_AS(getpwuid_r, irix_getpwuid_r, findUser<getpwuid_r>)

SERVE(irix_group *, getgrent) { return sameLayout<irix_group>(getgrent()); }
SERVE(irix_group *, getgrgid, int id) { return sameLayout<irix_group>(getgrgid(id)); }
SERVE(irix_group *, getgrnam, const char *name) { return sameLayout<irix_group>(getgrnam(name)); }

template <auto find, class Key>
static int findGroup(Key key, irix_group *irix, char *buffer, size_t room, irix_group **result) {
  return toIrixError(find(key, sameLayout<group>(irix), buffer, room, sameLayout<group *>(result)));
}

SERVE_AS(getgrgid_r, irix_getgrgid_r, findGroup<getgrgid_r>)
SERVE_AS(getgrnam_r, irix_getgrnam_r, findGroup<getgrnam_r>)

SERVE(int, getgroups, int room, irix_gid_t *groups) {
  return getgroups(room, sameLayout<gid_t>(groups));
}

SERVE(int, setgroups, int count, const irix_gid_t *groups) {
  return setgroups(count, sameLayout<const gid_t>(groups));
}

SERVE(int, getlogin_r, char *name, size_t room) { return toIrixError(getlogin_r(name, room)); }

FORWARD(endspent, setspent)
SERVE(irix_spwd *, fgetspent, FILE *table) { return sameLayout<irix_spwd>(fgetspent(table)); }
SERVE(irix_spwd *, getspent) { return sameLayout<irix_spwd>(getspent()); }
SERVE(irix_spwd *, getspnam, const char *name) { return sameLayout<irix_spwd>(getspnam(name)); }

// This machine has no array sessions, projects or audit trail, so every process is in project 0.
SERVE(int, newarraysess) { return geteuid() ? fail(EPERM) : 0; }
SERVE(irix_prid_t, getdfltprojuser, const char *) { return -1; }
SERVE(int, setprid, irix_prid_t project) {
  return geteuid() ? fail(EPERM) : project ? fail(EINVAL) : 0;
}
SERVE(int, satsetid, irix_uid_t) { return fail(ENOPKG); }
