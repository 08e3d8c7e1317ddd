import { existsSync, readFileSync, rmSync } from "node:fs";
import { describe, expect, onTestFinished, test } from "vitest";
import { startRelay, useOctane, useServer } from "../../hosts/ssh/support/client.js";
import { writeTools } from "../../hosts/ssh/support/tools.js";
import { until } from "../../support/project.js";
import { scratch } from "../../support/scratch.js";
import { contentsOf, smallTree, sysroots, withLatin1 } from "./tree.js";

const LONG = `${"long".repeat(30)}.h`;

describe.each(["legacy", "dropbear"])("a pull from %s", (kind) => {
  const server = useServer({ kind });
  const setUp = (lines) => {
    useOctane(server, { lines, host: { legacy: true } });
    const commands = sysroots();
    const pull = (root) => ["pull", "--host", "octane", "--root", root];
    return { ...commands, pull };
  };

  test("takes the listed folders whole, long and odd names too, and nothing else", async () => {
    const many = Array.from({ length: 700 }, (_, index) => [
      `usr/include/sys/header${index}.h`,
      `${index}`,
    ]);
    const wanted = {
      ...Object.fromEntries(many),
      [`usr/include/${LONG}`]: "two\nlines",
      "usr/include/-it's $odd!.h": "odd",
      "usr/include/two\nlines.h": "one name",
      "usr/lib/crt1.o": "o32",
      "usr/lib/.hidden": "dot",
      "usr/Motif-1.2/include/Xm/Xm.h": "motif",
    };
    const links = {
      "usr/include/far.h": LONG,
      "usr/include/arrow": `a -> ${LONG}`,
      "usr/lib/libgone.so": "/usr/gone/libgone.so",
    };
    const unwanted = { "usr/lib/desktop/icon": "", "etc/passwd": "", "usr/people/guest/mail": "" };
    const { run, json, pull } = setUp();

    const { stdout, stderr } = await run(
      ...pull(withLatin1(smallTree({ ...wanted, ...unwanted }, links))),
    );
    expect(stdout).toMatch(
      /Dangling links:[^]* {2}usr\/lib\/libgone.so -> \/usr\/gone\/libgone.so/,
    );
    expect(stderr).toMatch(/ (\d+)\/\1 files/);
    const [pulled] = (await json("list")).sysroots;
    const imported = await json("import", "expected", withLatin1(smallTree(wanted, links)));
    expect(contentsOf(pulled.folder)).toEqual(contentsOf(imported.folder));
    expect(pulled).toMatchObject({ name: "octane", host: "octane", digest: imported.digest });
  });

  test("replaces a different sysroot only with --replace", async () => {
    const { run, json, pull } = setUp();
    await json("import", "octane", smallTree({ "usr/include/mine.h": "" }));
    const { exitCode, stderr } = await run(...pull(smallTree()));
    expect([exitCode, stderr]).toEqual([2, expect.stringContaining("--replace")]);
    expect((await json(...pull(smallTree()), "--replace")).outcome).toBe("replaced");
  });

  test("names the products to install where there are no headers", async () => {
    const root = smallTree();
    rmSync(`${root}/usr/include`, { recursive: true });
    const { run, pull, json } = setUp();
    const { stderr, exitCode } = await run(...pull(root));
    expect(stderr).toMatch(/no IRIX development headers[^]*irix_dev.sw.headers.*compiler_dev/);
    expect([exitCode, await json("list")]).toEqual([1, { sysroots: [] }]);
  });

  test.each([
    ["Ctrl-C", (pulling) => pulling.kill("SIGINT")],
    ["a kill", (pulling) => pulling.kill("SIGKILL")],
    ["a dropped connection", (_, relay) => relay.cut()],
  ])("leaves the old sysroot whole after %s", async (_, interrupt) => {
    const relay = await startRelay(server);
    const { run, json, pull } = setUp(relay.lines);
    const old = await json(...pull(smallTree()));
    const before = contentsOf(old.folder);

    const stalled = `${scratch()}/stalled`;
    server.setTools({
      tar: `#!/bin/sh\n/bin/tar "$@" | /usr/bin/head -c 1024\n: >${stalled}\nexec /bin/sleep 20\n`,
    });
    onTestFinished(() => writeTools(`${server.folder}/bin`));
    const pulling = run(...pull(smallTree({ "usr/include/stdio.h": "newer" })), "--replace");
    await until(() => existsSync(stalled));
    interrupt(pulling, relay);
    expect((await pulling).failed).toBe(true);
    expect(contentsOf((await run("path", "octane")).stdout)).toEqual(before);
  });

  test("fails if tar breaks off, and reports a file that cannot be read", async () => {
    const { run, json, pull } = setUp();
    onTestFinished(() => writeTools(`${server.folder}/bin`));
    server.setTools({
      tar: '#!/bin/sh\n/bin/tar "$@" | /usr/bin/head -c 700\necho "I/O error" >&2\n',
    });
    expect((await run(...pull(smallTree()))).stderr).toMatch(
      /tar broke off in usr\/include.*I\/O error/,
    );

    server.setTools({
      tar: '#!/bin/sh\nshift\nexec /bin/tar --exclude=secret -cf "$@"\n',
      cat: '#!/bin/sh\ncase $1 in *secret) echo "Permission denied" >&2; exit 2 ;; esac\nexec /bin/cat "$@"\n',
    });
    const { skipped, folder } = await json(
      ...pull(smallTree({ "usr/lib/secret": "", "usr/lib/plain": "text" })),
    );
    expect(skipped).toEqual([{ path: "usr/lib/secret", reason: "Permission denied" }]);
    expect(readFileSync(`${folder}/usr/lib/plain`, "utf8")).toBe("text");
  });
});
