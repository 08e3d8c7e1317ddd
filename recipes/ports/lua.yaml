# yaml-language-server: $schema=../../schemas/port.json
version: 1
description: Lua 5.4.4, which loads C modules

source:
  archives:
    - sha256: 164c7849653b80ae67bec4b7473b884bf5cc8d2dca05653475ec2ed27b9ebf61
      root: lua-5.4.4
      mirrors: [https://www.lua.org/ftp/lua-5.4.4.tar.gz, apt-source:lua5.4]

inputs: { pc: lua/lua.pc.in }

build:
  # Lua's own way to be told where its modules are.
  prepare: |
    sed -e "/define LUA_ROOT/s|/usr/local|"${prefix}"|" -e "/define LUA_CDIR/s|lib/|"${libdir}"/|" \
      src/luaconf.h >luaconf.h
    mv luaconf.h src
  run: |
    ${host.make} -C src -j ${jobs} all CC="$CC" AR="$AR rc" RANLIB="$RANLIB" \
      SYSCFLAGS="-DLUA_USE_POSIX -DLUA_USE_DLOPEN" SYSLDFLAGS=-Wl,-E
    top=${destdir}${prefix}
    ${host.make} install INSTALL_TOP="$top" INSTALL_LIB="$top"/${libdir} \
      INSTALL_CMOD="$top"/${libdir}/lua/5.4 INSTALL_MAN="$top"/share/man/man1
    mkdir "$top"/${libdir}/pkgconfig
    { echo prefix=${prefix}; sed "s|@libdir@|"${libdir}"|" ${inputs.pc}; } >"$top"/${libdir}/pkgconfig/lua.pc

# The release has no tests.
test:
  inputs: { workload: lua/workload.lua, module: lua/counter.c }
  run: |
    $CC -O2 -shared ${inputs.module} -o counter.so
    $XTC_RUN ${ports}/bin/luac -o - ${inputs.workload} >workload.luac
    for script in ${inputs.workload} workload.luac; do
      $XTC_RUN ${ports}/bin/lua "$script" ./counter.so
    done
