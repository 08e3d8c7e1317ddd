import { describe, expect, test } from "vitest";
import { homeForPorts } from "../../support/home.js";
import { scratch, writeFiles } from "../../support/scratch.js";
import { idoHost, NEEDS_RLD, noRld } from "../../support/sgi.js";
import { recipes } from "../../support/toolchains.js";
import { isWide } from "../../support/wide.js";
import { shell } from "./shell.js";

const project = (body) => `cmake_minimum_required(VERSION 3.21)\nproject(trial C)\n${body}`;
const configure = (recipe) => `cmake -G Ninja -B out --toolchain "$(xtc path ${recipe} --cmake)"`;

const tryRun = {
  "CMakeLists.txt": project(`
    try_run(status built "\${PROJECT_BINARY_DIR}" "\${PROJECT_SOURCE_DIR}/size.c"
            RUN_OUTPUT_VARIABLE said ARGS words)
    message(STATUS "status \${status}, said \${said}")`),
  "size.c": `#include <stdio.h>
    #include <sys/utsname.h>
    int main(int argc, char **argv) {
      struct utsname system;
      uname(&system);
      printf("%s on %s", argv[1], system.version);
      return 40 + sizeof(long);
    }`,
};

describe("try_run", () => {
  test.each(isWide ? recipes : ["irix-mips64"])(
    "runs on the simulator for %s, and its status arrives",
    async (recipe) => {
      const status = recipe.endsWith("n64") ? 48 : 44;
      const output = await shell(configure(recipe), { cwd: scratch(tryRun) });
      expect(output).toContain(`status ${status}, said words on irix-sim`);
    },
  );

  test.skipIf(noRld)(`runs on a host of the project's xtc.yaml ${NEEDS_RLD}`, async () => {
    const options = { cwd: scratch({ ...tryRun, ...idoHost }), env: { XTC_HOST: "ido" } };
    expect(await shell(configure("irix-mips"), options)).toMatch(
      /status 44, said words on (?!irix-sim)/,
    );
  });
});

test("a generator that the build makes is run, and a module and a whole archive link", async () => {
  const cwd = scratch({
    "CMakeLists.txt": project(`
      add_executable(generate generate.c)
      add_custom_command(OUTPUT made.c COMMAND generate made.c)
      add_library(made STATIC made.c)
      add_library(plugin MODULE plugin.c)
      add_executable(main main.c)
      set_target_properties(main PROPERTIES ENABLE_EXPORTS ON)
      target_link_libraries(main $<LINK_LIBRARY:WHOLE_ARCHIVE,made> \${CMAKE_DL_LIBS})
      enable_testing()
      add_test(NAME main COMMAND main $<TARGET_FILE:plugin>)`),
    "generate.c": `#include <stdio.h>
      int main(int argc, char **argv) { fputs("int made = 42;", fopen(argv[1], "w")); }`,
    "plugin.c": "extern int made; int ask(void) { return made; }",
    "main.c": `#include <dlfcn.h>
      int main(int argc, char **argv) {
        return ((int (*)(void))dlsym(dlopen(argv[1], RTLD_NOW), "ask"))() != 42;
      }`,
  });
  const script = `${configure("irix-mips64")}; cmake --build out; ctest --test-dir out`;
  expect(await shell(script, { cwd })).toContain("0 tests failed out of 1");
});

test.each([
  ["irix-mips", "lib"],
  ["irix-mips64", "lib32"],
  ["irix-mips64-n64", "lib64"],
])("for %s, find_* sees %s of the ports and the sysroot, and nothing else", async (recipe, lib) => {
  const { env, prefix } = await homeForPorts(recipe);
  const others = ["lib", "lib32", "lib64"].filter((each) => each !== lib);
  writeFiles(prefix, {
    [`ports/${lib}/libboth.so`]: "",
    [`sysroot/usr/${lib}/libboth.so`]: "",
    [`ports/${lib}/cmake/Own/OwnConfig.cmake`]: "",
    "ports/include/own.h": "",
    ...Object.fromEntries(others.map((other) => [`sysroot/usr/${other}/libother.so`, ""])),
  });
  const cwd = scratch({
    "host/lib/libhost.so": "",
    "host/lib/cmake/Host/HostConfig.cmake": "",
    "host/include/host.h": "",
    "CMakeLists.txt": project(`
      foreach(name both m unwind other host z)
        find_library(\${name} \${name})
      endforeach()
      find_file(own own.h)
      find_file(header host.h)
      find_package(Own QUIET)
      find_package(Host QUIET)
      foreach(name both m unwind other host z own header Own_DIR Host_DIR)
        string(REPLACE "\${XTC_PREFIX}/" "" found "\${\${name}}")
        message(STATUS "found \${found}")
      endforeach()`),
  });
  const output = await shell(`${configure(recipe)} -DCMAKE_PREFIX_PATH="$PWD/host"`, { cwd, env });
  const found = [...output.matchAll(/^-- found (.*)(?<!NOTFOUND)$/gm)].map(([, file]) => file);
  expect(found).toEqual([
    `ports/${lib}/libboth.so`,
    `sysroot/usr/${lib}/libm.so`,
    expect.stringMatching(/irix6\.5\/lib\/libunwind\.so$/),
    "ports/include/own.h",
    `ports/${lib}/cmake/Own`,
  ]);
});
