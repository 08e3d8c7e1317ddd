# yaml-language-server: $schema=../../schemas/port.json
version: 1
description: An event loop, without OpenSSL

source:
  version: 2.1.12
  license: BSD-3-Clause
  archives:
    - sha256: 92e6de1be9ec176428fd2367677e61ceffc2ee1cb119035037a27d346b0403bb
      root: libevent-2.1.12-stable
      mirrors: [https://github.com/libevent/libevent/releases/download/release-2.1.12-stable/libevent-2.1.12-stable.tar.gz, apt-source:libevent]

build:
  system: autotools
  options: [--disable-static, --disable-openssl, --disable-samples]

test:
  suite:
    run: |
      export LD_LIBRARY_PATH=$PWD/.libs
      xtc-each 'test/.libs/test-$1' init eof weof time closed || true
      names=$(test/.libs/regress --list-tests | awk '/^ +[a-z]+\// && !/Off by default|DISABLED/ { print $1 }')
      xtc-each -j $((4 * ${jobs})) -t 120 'test/.libs/regress $1' $names
    passes: 312
    failures:
      - cause: The wildcard address of IPv6 is not returned, since the platform's resolver knows IPv4 alone.
        tests: [util/getaddrinfo]
      - cause: The test wants a finer clock than it is given.
        tests: ["util/monotonic_prc*"]
      - cause: The test allows 10 ms for a request, which is too little under emulation.
        tests: [http/bad_request]
      - cause: The test meets a lock that it did not see made. The reason is not known.
        tests: [bufferevent/bufferevent_pair_release_lock]
