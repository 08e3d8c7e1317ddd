import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { tarball } from "../../support/project.js";
import { script, sourceOf, toyPorts } from "./toy.js";

const someSource = () => sourceOf({ COPYING: "terms\n", word: "one\n" });

test("--keep-going builds all that it can, says why the rest is out, and goes on from there", async () => {
  const { source, archive } = someSource();
  const absent = "requires: { odd: { purpose: testing, program: [no-such-program] } }";
  const toy = toyPorts({
    ...archive,
    "good.yaml": script(source.replace("{", '{"version":"1.10","license":"MIT",'), "echo >good"),
    "bad.yaml": script(source, "false"),
    "above.yaml": script(source, "echo >above", "needs: [bad, good]"),
    "rival.yaml": script(source, "echo rival >good"),
    "needy.yaml": script(source, "echo >needy", absent),
  });
  const names = ["above.yaml", "bad.yaml", "good.yaml", "rival.yaml", "needy.yaml"];
  const first = await toy.port([...names, "--keep-going"]);
  expect([
    first.exitCode,
    ...first.stdout.split("\n").map((line) => line.replace(/ +/g, " ")),
  ]).toEqual([
    1,
    "PORT VERSION RESULT",
    "above waits for bad",
    "bad failed: command-failed",
    "good 1.10 installed",
    "rival failed: name-clash",
    "needy failed: missing-tool",
  ]);

  toy.write({ "bad.yaml": script(source, "echo >bad") });
  const second = await toy.port([...names.slice(0, 3), "--json"]);
  expect(second.stderr.match(/port \w+(?=: done)/g)).toEqual(["port bad", "port above"]);
  const { ports } = JSON.parse(second.stdout);
  expect(ports.map(({ ok }) => ok)).toEqual([true, true, true]);
  expect(readFileSync(`${ports[2].tree}/share/licenses/good/COPYING`, "utf8")).toBe("terms\n");

  expect((await toy.port(["bad", "good", "--remove"])).stderr).toContain("above needs bad");
  expect((await toy.port(["bad", "above", "--remove"])).exitCode).toBe(0);
  const listed = JSON.parse((await toy.port(["--json"])).stdout).ports;
  expect(listed.filter(({ installed }) => installed)).toMatchObject([
    { name: "good", version: "1.10", license: "MIT" },
  ]);
  toy.write({ "good.yaml": "source: [" });
  expect((await toy.port([])).stdout).toMatch(/^good +yes$/m);
});

test("--shell opens the failed build where it ran, and what is done there is not installed", async () => {
  const { source, archive } = someSource();
  const commands = "pwd >${build}/where; grep -q two ${source}/word; echo $CC >said";
  const toy = toyPorts({ ...archive, "p.yaml": script(source, commands) });
  expect((await toy.port(["p.yaml"])).stderr).toContain("add --shell");
  const shell = (input) =>
    toy.port(["p.yaml", "--shell"], { input, env: { SHELL: "/bin/sh", CFLAGS: "-x" } });
  expect((await shell("echo two >word; xtc-again; exit 3")).exitCode).toBe(3);
  const { stdout } = await shell('cat "$(cat ../build/where)/said"; echo "[$CFLAGS]"');
  expect(stdout).toBe("toy-none-cc\n[]");
  expect((await toy.port(["p.yaml"])).exitCode).toBe(1);
  expect((await toy.port(["other", "--shell"])).stderr).toContain("no failed build of other");
});

test("--new writes a port that builds, downloads once, and overwrites nothing", async () => {
  const makefile = "install:\n\tinstall -D Makefile $(DESTDIR)$(PREFIX)/made\n";
  const { bytes } = tarball({ Makefile: makefile }, "Hello-2.10");
  const answers = [503, 200];
  const server = createServer((_, response) =>
    response.writeHead(answers.shift() ?? 404).end(bytes),
  );
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => server.close());
  const toy = toyPorts({
    "a.tgz": tarball({ "CMakeLists.txt": "", Makefile: "" }, "lib-x11_v3").bytes,
    "page.html": "<html>",
  });
  const start = (...args) =>
    toy.run(["port", "--new", ...args], { env: { NO_PROXY: "127.0.0.1" } });
  const read = (file) => readFileSync(`${toy.folder}/${file}`, "utf8");

  expect((await start(`http://127.0.0.1:${server.address().port}/get`)).stdout).toBe("hello.yaml");
  expect(read("hello.yaml")).toMatch(/version: .2\.10./);
  expect((await toy.make("hello.yaml")).read("made")).toBe(makefile);

  expect((await start("a.tgz")).stdout).toBe("lib-x11.yaml");
  expect(read("lib-x11.yaml")).toContain("system: cmake");
  expect((await start("a.tgz", "hello")).stderr).toContain("hello.yaml exists already");
  expect((await start("page.html")).stderr).toContain("page.html: tar cannot read it");
});
