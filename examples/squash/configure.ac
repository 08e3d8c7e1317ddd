AC_INIT([squash], [1])
AM_INIT_AUTOMAKE([foreign])
AC_PROG_CXX
LT_INIT([disable-static])
PKG_CHECK_MODULES([ZLIB], [zlib])
AC_CONFIG_FILES([Makefile])
AC_OUTPUT
