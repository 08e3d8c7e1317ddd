import { expect, test } from "vitest";
import { homeForPorts } from "../../support/home.js";
import { scratch, writeFiles } from "../../support/scratch.js";
import { shell, tryShell } from "./shell.js";

const pc = (name) => `prefix=/opt/xtc
libdir=\${prefix}/lib32
Name: ${name}
Description: ${name}
Version: 1
Cflags: -I\${prefix}/include -I\${prefix}/include/${name}
Libs: -L\${libdir} -l${name}
`;

test("a .pc file that only this machine has is found by no kind of cross build", async () => {
  const cwd = scratch({
    "host/foo.pc": pc("foo"),
    "CMakeLists.txt": `cmake_minimum_required(VERSION 3.21)
      project(trial C)
      find_package(PkgConfig REQUIRED)
      pkg_check_modules(FOO REQUIRED foo)`,
    "meson.build": "project('trial', 'c')\ndependency('foo', method: 'pkg-config')",
  });
  const options = { cwd, env: { PKG_CONFIG_PATH: `${cwd}/host` } };
  await shell("pkg-config --exists foo && pkg-config --exists zlib", options);
  for (const name of ["foo", "zlib"]) {
    for (const tool of ["$PKG_CONFIG", "pkg-config"]) {
      const script = `eval "$(xtc env irix-mips64)"; ${tool} --exists ${name}`;
      expect((await tryShell(script, options)).exitCode, script).toBe(1);
    }
  }
  const cmake = await tryShell('cmake -B a --toolchain "$(xtc path irix-mips64 --cmake)"', options);
  expect(cmake.all).toMatch(/Package 'foo'.* not found/);
  const meson = await tryShell(
    'meson setup b --cross-file "$(xtc path irix-mips64 --meson)"',
    options,
  );
  expect(meson.all).toContain('Dependency "foo" not found');
});

test("a port's .pc file gives the place where its files are now", async () => {
  const { env, prefix } = await homeForPorts();
  writeFiles(prefix, { "ports/lib32/pkgconfig/foo.pc": pc("foo") });
  const cwd = scratch({ "own/lib/pkgconfig/bar.pc": pc("bar") });
  const ask = (args, more) =>
    shell(`eval "$(xtc env irix-mips64)"; $PKG_CONFIG ${args} | xargs`, {
      env: { ...env, ...more },
    });
  expect(await ask("--cflags --libs foo")).toBe(`-I${prefix}/ports/include/foo -lfoo`);
  const own = await ask("--cflags bar", { XTC_PKG_CONFIG_PATH: `${cwd}/own/lib/pkgconfig` });
  expect(own).toContain(`-I${cwd}/own/include/bar`);
});
