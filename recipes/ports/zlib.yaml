# yaml-language-server: $schema=../../schemas/port.json
version: 1
description: zlib 1.2.13, shared and static

source:
  archives:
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
