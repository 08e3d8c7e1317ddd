lib_LTLIBRARIES = libsquash.la
libsquash_la_SOURCES = squash.cpp squash.h
libsquash_la_CPPFLAGS = $(ZLIB_CFLAGS)
libsquash_la_LIBADD = $(ZLIB_LIBS)
libsquash_la_LDFLAGS = -version-info 1 -no-undefined

bin_PROGRAMS = roundtrip
roundtrip_SOURCES = roundtrip.cpp
roundtrip_LDADD = libsquash.la

TESTS = roundtrip
