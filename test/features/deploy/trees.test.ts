import { readFileSync, writeFileSync } from "node:fs";
import { execa } from "execa";
import { describe, expect, onTestFinished, test } from "vitest";
import { useOctane, useServer } from "../../hosts/ssh/support/client.js";
import { stateOf } from "../../hosts/ssh/support/state.js";
import { scratch } from "../../support/scratch.js";
import { ifWide } from "../../support/wide.js";
import { xtc } from "../../support/xtc.js";

async function folderAfter(script, files) {
  const cwd = scratch(files);
  await execa("sh", ["-ec", `umask 022\n${script}`], { cwd });
  return cwd;
}

describe.each(["this machine", "legacy", ...ifWide("dropbear")])("deploying to %s", (kind) => {
  const server = kind === "this machine" ? undefined : useServer({ kind });
  const deploy = (cwd, inputs, to) => {
    if (server) useOctane(server, { host: { legacy: true } });
    const where = server ? ["--host", "octane", "--to", `${cwd}/${to}`] : ["--to", to];
    return xtc(["deploy", ...inputs, ...where], { cwd });
  };

  test("keeps modes, empty folders, links and the bytes of names, the second time too", async () => {
    const cwd = await folderAfter(`
      mkdir -m 750 tree; cd tree
      mkdir -p empty/deeper private locked
      echo key >private/key; echo run >script; echo fixed >locked/file; : >shared
      chmod 600 private/key; chmod 700 private; chmod 750 script; chmod 664 shared
      chmod 444 locked/file; chmod 555 locked
      latin=$(printf 'caf\\351'); long=$(printf %0200d 0)
      mkdir "$latin" "$long"; echo one >"$latin/$latin"; echo two >"$long/$long"
      echo three >"$(printf 'caf\\350')"; echo four >café
      echo five >'-it'\\''s "$HOME" \`id\`! *
\\'
      ln -s "$latin" link; ln -s nowhere dangling`);
    onTestFinished(() => execa("chmod", ["-R", "u+w", cwd]));
    for (let round = 0; round < 2; round++) {
      const { stdout, stderr } = await deploy(cwd, ["tree"], "out/there");
      expect(stdout, stderr).toContain("caf\\xe9/caf\\xe9");
      expect(stateOf(`${cwd}/out/there`)).toEqual(stateOf(`${cwd}/tree`));
    }
  });

  test("keeps a single file private, and replaces a link instead of writing through it", async () => {
    const cwd = await folderAfter("chmod 600 key; mkdir out; ln -s ../other out/key", {
      key: "secret",
      other: "other",
    });
    await deploy(cwd, ["key"], "out");
    expect(stateOf(cwd)).toMatchObject({ "out/key": "600 secret" });
    expect(readFileSync(`${cwd}/other`, "utf8")).toBe("other");
  });

  test.each([
    ["a tree onto itself", "app", "app", /would write into the input app/],
    ["a tree into itself", "app", "app/new/folder", /would write into the input app/],
    ["a tree onto a link to itself", "app", "alias", /would write into the input app/],
    ["a tree whose part would land on it", "app", ".", /would write into the input app/],
    ["a file onto itself", "app/data", "app", /would overwrite the input .*app\/data/],
    ["a file as its own folder", "app/data", "app/data", /would overwrite the input .*app\/data/],
    ["a file where a folder is", "app", "folders", /data is a folder[^]*Nothing was changed/],
    ["a folder where a file is", "app", "files", /app is not a folder[^]*Nothing was changed/],
    ["a tree with a pipe in it", "odd", "new", /odd\/pipe: not a file/],
  ])("refuses %s, and changes nothing", async (_, input, to, message) => {
    const cwd = await folderAfter("ln -s app alias; mkdir odd; mkfifo odd/pipe", {
      "app/a": "first",
      "app/data": "data",
      "app/app/data": "inner",
      "folders/data/kept": "",
      "files/app": "kept",
    });
    const before = stateOf(cwd);
    const { stderr, failed } = await deploy(cwd, [input], to);
    expect([stderr, failed]).toEqual([expect.stringMatching(message), true]);
    expect(stateOf(cwd)).toEqual(before);
  });
});

describe("300 files", () => {
  // At this level, the server logs each channel.
  const server = useServer({ kind: "legacy", sshd: { LogLevel: "VERBOSE" } });

  test("take as many channels as one does", async () => {
    useOctane(server, { host: { legacy: true } });
    const channelsFor = async (length) => {
      const files = Array.from({ length }, (_, index) => [`tree/${index}`, `file ${index}`]);
      const cwd = scratch(Object.fromEntries(files));
      writeFileSync(`${server.folder}/log`, "");
      await xtc(["deploy", "tree", "--host", "octane", "--to", `${cwd}/out`], { cwd });
      expect(stateOf(`${cwd}/out`)).toEqual(stateOf(`${cwd}/tree`));
      return readFileSync(`${server.folder}/log`, "utf8").match(/Starting session/g).length;
    };
    expect(await channelsFor(300)).toBe(await channelsFor(1));
  });
});
