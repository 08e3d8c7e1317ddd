# yaml-language-server: $schema=../../schemas/port.json
version: 1
description: Compression, shared and static

source:
  version: 1.2.13
  license: Zlib
  archives:
    - sha256: d14c38e313afc35a9a8760dadf26042f51ea0f5d154b0630a31da0540107fb98
      root: zlib-1.2.13
      mirrors: [https://github.com/madler/zlib/releases/download/v1.2.13/zlib-1.2.13.tar.xz]
    - sha256: 71feb7947e3c00ef125f83b79a4e529bde31171e5babe48b391f06758d1ab0a1
      root: zlib-1.2.13.dfsg
      mirrors: [apt-source:zlib]

requires:
  bzip2: { purpose: unpacks the source, program: [bzip2], apt: [bzip2], brew: [bzip2], conda: [bzip2] }

# Not autoconf's configure. Without --uname, it would build a library for the system that it runs on.
build:
  run: |
    ./configure --prefix=${prefix} --libdir=${prefix}/${libdir} --uname=GNU
    ${host.make} -j ${jobs} install DESTDIR=${destdir}

test:
  run: |
    ./configure --uname=GNU
    ${host.make} -j ${jobs} all
    ${host.make} test QEMU_RUN=$XTC_RUN

targets:
  # configure refuses Windows, and Debian's archive lacks the makefile that it points to.
  windows:
    build:
      run: |
        printf '%s\0' *.c | xargs -0 -P ${jobs} -n 1 $CC -O2 -c
        top=${destdir}${prefix}
        mkdir -p "$top"/{bin,include,lib/pkgconfig}
        $AR rc "$top"/lib/libz.a *.o
        $CC -shared *.o -o "$top"/bin/zlib1.dll -Wl,--out-implib,"$top"/lib/libz.dll.a
        cp zlib.h zconf.h "$top"/include
        { echo prefix=${prefix}
          sed -e 1d -e 's|@exec_prefix@|$${prefix}|' -e 's|@.*libdir@|$${prefix}/lib|' \
            -e 's|@includedir@|$${prefix}/include|' -e 's|@VERSION@|1.2.13|' zlib.pc.in
        } >"$top"/lib/pkgconfig/zlib.pc
    test:
      run: |
        for library in -lz -l:libz.a; do
          for program in example minigzip; do $CC -O2 test/$program.c $library -o $program.exe; done
          $XTC_RUN ./example.exe
          $XTC_RUN ./minigzip.exe <zlib.h | $XTC_RUN ./minigzip.exe -d | cmp - zlib.h
        done
