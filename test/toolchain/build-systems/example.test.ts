// The commands are read from the two READMEs, so what they say is what is tested.
import { cpSync, readFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { useServer } from "../../hosts/ssh/support/client.js";
import { useSimulatedOctane } from "../../hosts/ssh/support/octane.js";
import { irixTools } from "../../hosts/ssh/support/tools.js";
import { homeForPorts } from "../../support/home.js";
import { scratch } from "../../support/scratch.js";
import { isWide, NEEDS_WIDE } from "../../support/wide.js";
import { repository } from "../../support/xtc.js";
import { shell, tryShell } from "./shell.js";

const EXAMPLE = "examples/squash";

const blocksOf = (file) =>
  [...readFileSync(path.join(repository, file), "utf8").matchAll(/^```sh\n(.*?)^```/gms)].map(
    ([, commands]) => commands,
  );

function checkout(name) {
  const top = path.join(scratch(), name);
  cpSync(path.join(repository, EXAMPLE), path.join(top, EXAMPLE), { recursive: true });
  return { top, example: path.join(top, EXAMPLE) };
}

describe("the example", () => {
  const server = useServer({ kind: "legacy", tools: irixTools() });

  const [port, cmake, meson, autotools] = blocksOf(`${EXAMPLE}/README.md`);

  /** Runs a README's commands, then its tests over SSH, and then what it installs. */
  async function prove(env, { commands, install, passed }) {
    const options = { env, cwd: checkout("project").example };
    expect(await shell(commands, options)).toMatch(passed);

    const runTests = commands.trim().split("\n").at(-1);
    const before = server.connections();
    expect(await shell(`XTC_HOST=octane ${runTests}`, options)).toMatch(passed);
    expect(server.connections()).toBeGreaterThan(before);
    expect((await tryShell(`XTC_HOST=nowhere ${runTests}`, options)).failed).toBe(true);

    const installed = await shell(
      `DESTDIR=$PWD/root ${install}; rm -rf build .libs
       libraries=$(dirname root/usr/local/lib*/libsquash.so)
       xtc check -L "$libraries" root; xtc run -L "$libraries" root/usr/local/bin/roundtrip
       xtc exec irix-mips64 -- sh -c '$READELF -d root/usr/local/bin/roundtrip'`,
      options,
    );
    expect(installed).toMatch(/0 errors, 0 warnings.*bytes became.*libsquash\.so\.1/s);
    expect(installed).toMatch(/rpath: \[(\/[\w/]+:)?\/opt\/xtc\/lib32\]/);
  }

  test("passes as the front page says", async () => {
    const { env } = await homeForPorts();
    const front = blocksOf("README.md").find((block) => block.includes(EXAMPLE));
    expect(front).toContain(port);
    const passed = await shell(front, { env, cwd: checkout("mein Projekt (größer)").top });
    expect(passed).toContain("100% tests passed, 0 tests failed out of 1");
  });

  test.runIf(isWide)(
    `passes as its README says with CMake and Meson, and installs soundly ${NEEDS_WIDE}`,
    async () => {
      const { env } = await homeForPorts();
      await shell(port, { env });
      useSimulatedOctane(server);
      await prove(env, {
        commands: cmake,
        install: "cmake --install build",
        passed: /failed out of 1/,
      });
      await prove(env, { commands: meson, install: "meson install -C build", passed: /^Ok: +1/m });
    },
  );

  test.runIf(isWide)(`and with autotools ${NEEDS_WIDE}`, async () => {
    // libtool cannot link C++ with a compiler whose path has a space.
    const { env } = await homeForPorts("irix-mips64", { name: "plain" });
    await shell(port, { env });
    useSimulatedOctane(server);
    const install = "xtc exec irix-mips64 -- make install";
    await prove(env, { commands: autotools, install, passed: /PASS: +1/ });
  });
});
