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
  run: |
    ${host.make} -j ${jobs}
    for name in init eof weof time closed; do $XTC_RUN test/.libs/test-$name; done
    # The test that is left out fails wherever malloc gives a freed lock's address to a new one.
    $XTC_RUN test/.libs/regress main/.. heap/.. evbuffer/.. signal/.. bufferevent/.. :bufferevent/bufferevent_pair_release_lock
