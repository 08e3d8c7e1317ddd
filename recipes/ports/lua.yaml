# yaml-language-server: $schema=../../schemas/port.json
version: 1
description: Lua, which loads C modules

source:
  version: 5.4.4
  license: MIT
  licenseFiles: [doc/readme.html]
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
    $CC -O2 -fPIC -shared ${inputs.module} -o counter.so
    $XTC_RUN ${ports}/bin/luac -o - ${inputs.workload} >workload.luac
    for script in ${inputs.workload} workload.luac; do
      $XTC_RUN ${ports}/bin/lua "$script" ./counter.so
    done

targets:
  # The interpreter is in a DLL, which modules link with.
  windows:
    build:
      run: |
        make=(${host.make} -C src -j ${jobs} CC="$CC" RANLIB="$RANLIB" LUAC_T=luac.exe LUA_T=lua.exe)
        # Microsoft's printf and strtod know no hexadecimal numbers.
        make+=(SYSCFLAGS="-DLUA_BUILD_AS_DLL -D__USE_MINGW_ANSI_STDIO")
        "$${make[@]}" LUA_A=lua54.dll AR="$CC -shared -Wl,--out-implib,liblua.dll.a -o" RANLIB=true lua54.dll
        "$${make[@]}" LUA_A=liblua.dll.a -o liblua.dll.a lua.exe
        "$${make[@]}" AR="$AR rc" luac.exe
        top=${destdir}${prefix}
        ${host.make} install INSTALL_TOP="$top" INSTALL_MAN="$top"/share/man/man1 \
          TO_BIN="lua.exe luac.exe lua54.dll" TO_LIB=liblua.dll.a
        mkdir "$top"/lib/pkgconfig
        { echo prefix=${prefix}; sed "s|@libdir@|lib|" ${inputs.pc}; } >"$top"/lib/pkgconfig/lua.pc
    test:
      run: |
        $CC -O2 -shared ${inputs.module} -llua -o counter.dll
        $XTC_RUN ${ports}/bin/luac.exe -o workload.luac ${inputs.workload}
        for script in ${inputs.workload} workload.luac; do
          $XTC_RUN ${ports}/bin/lua.exe "$script" ./counter.dll
        done
