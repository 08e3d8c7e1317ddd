# yaml-language-server: $schema=../../schemas/port.json
version: 1
description: Python, with ssl, sqlite3, zlib and ctypes

source:
  version: 3.11.2
  license: Python-2.0.1
  archives:
    - sha256: 2411c74bda5bbcfcddaf4531f66d1adc73f247f529aee981b029513aefdbf849
      root: Python-3.11.2
      mirrors: [https://www.python.org/ftp/python/3.11.2/Python-3.11.2.tgz, apt-source:python3.11]

patches: [python]
needs: [libffi, openssl, sqlite, zlib]

tools:
  python:
    run: |
      ./configure --prefix=${out} --disable-test-modules --without-ensurepip --without-static-libpython CC=${host.cc} OPT="-O0 -fwrapv -DNDEBUG"
      ${host.make} -j ${jobs}
      ${host.make} altbininstall libinstall sharedinstall

build:
  system: autotools
  options:
    - --build=none
    - --with-build-python=${tools.python}/bin/python3.11
    - --with-platlibdir=${libdir}
    - --disable-ipv6
    - --disable-test-modules
    - --without-ensurepip
    - --without-static-libpython
    - OPT=-O2 -fwrapv
    - CCSHARED=-fPIC
    - LDSHARED=${triple}-cc -shared
    - LINKFORSHARED=-Wl,-E
    - LDFLAGS=-L${ports}/${libdir}
    - ac_cv_func_getloadavg=no
    - ac_cv_file__dev_ptmx=yes
    - ac_cv_file__dev_ptc=no
    # The open sysroot's <stropts.h> has only the requests that terminals need.
    - ac_cv_header_stropts_h=no
  # What it records of its own build names a folder that is different each time.
  run: |
    ${host.make} -j ${jobs}
    ${host.make} install DESTDIR=${destdir}
    cd ${destdir}${prefix}/${libdir}/python3.11
    sed -i "s|$TMPDIR|/build|g" _sysconfigdata*.py config-*/{Makefile,config.c} ../../bin/python3.11-config
    # A module that fails to compile does not fail make.
    ls lib-dynload/{_ctypes,_socket,_sqlite3,_ssl,fcntl,select,zlib}.*.so
    find . -name __pycache__ -prune -exec rm -r {} +
    ${tools.python}/bin/python3.11 -I -B -m compileall -q -x lib2to3 -d ${prefix}/${libdir}/python3.11 --invalidation-mode checked-hash .

test:
  inputs: { workload: python/workload.py }
  run: |
    $XTC_RUN ${ports}/bin/openssl req -config /dev/null -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout key -out certificate
    $XTC_RUN ${ports}/bin/python3.11 ${inputs.workload}
  suite:
    run: |
      # The whole suite would take hours. These files meet the system, libc's maths or a port.
      mkdir -p suite && cp -r ${source}/Lib/test suite
      export PYTHONPATH=$PWD/suite PATH=${ports}/bin:$PATH
      xtc-each -j ${jobs} 'python3.11 -m test -W test_$1' binascii cmath errno fcntl fileio float glob grp json locale \
        math mmap os poll posix pty pwd queue resource select sqlite3 stat strftime struct time zlib
    passes: 18
    failures:
      - cause: A few tests in these files need _testcapi, which the port does not build.
        tests: [fileio, poll, posix, sqlite3]
      - cause: The code set of the C locale is called C, which Python does not know.
        tests: [locale]
      - cause: The test passes a struct flock of another system's layout, at an odd address.
        tests: [fcntl]
      - cause: qemu-user cannot map a file from beyond 2 GiB for an n32 program.
        tests: [mmap]
      - cause: It does not finish within ten minutes on a busy simulator.
        tests: [os]
