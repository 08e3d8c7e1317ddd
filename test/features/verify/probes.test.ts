import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { describe, expect, test } from "vitest";
import { scratch } from "../../support/scratch.js";
import { idoHost, NEEDS_RLD, noRld } from "../../support/sgi.js";
import { stockLld } from "../../support/stock-lld.js";
import { builtToolchain, recipes } from "../../support/toolchains.js";
import { isWide } from "../../support/wide.js";
import { repository, xtc } from "../../support/xtc.js";

const files = readdirSync(path.join(repository, "recipes/probes"), { recursive: true }).filter(
  (file) => !/^(windows|seh|seh32)\//.test(file),
);
const probeCount = files.filter((file) => file.endsWith("probe.yaml")).length;

async function verify(...args) {
  const options = { cwd: scratch(noRld ? {} : idoHost) };
  const { stdout, stderr, exitCode } = await xtc(["verify", "--json", ...args], options);
  expect(stdout, stderr).not.toBe("");
  const [{ probes, evidence }] = JSON.parse(stdout).runs;
  const others = probes.filter(({ result, findings }) => result !== "pass" || findings.length > 0);
  return { probes, others, level: evidence.level, exitCode };
}

test.each(recipes.filter((recipe) => isWide || recipe === "irix-mips64"))(
  "every probe of %s passes on sim, with nothing for check to find",
  async (recipe) => {
    const { probes, ...rest } = await verify(recipe);
    expect(rest).toEqual({ others: [], level: "simulator", exitCode: 0 });
    expect(probes).toHaveLength(probeCount);
  },
);

test.skipIf(noRld)(`every o32 probe that can run on SGI's rld passes ${NEEDS_RLD}`, async () => {
  const { probes, others, level } = await verify("irix-mips", "--host", "ido");
  expect(others.map(({ name, result }) => `${result} ${name}`)).toEqual([
    ...["cancellation", "guesses", "real-time", "system-v", "terminal", "threads"].map(
      (name) => `skip posix/${name}`,
    ),
    ...["at-threads", "descriptors", "spawn", "threads", "truncation"].map(
      (name) => `skip compat/${name}`,
    ),
    "skip cxx/threads",
  ]);
  expect([probes.length, level]).toEqual([probeCount, "emulated-loader"]);
});

describe.each([
  ["sim", "irix-mips", "", false],
  ["sim", "irix-mips64", "", false],
  ["ido", "irix-mips", NEEDS_RLD, noRld],
])("the control on %s, for %s %s", (host, recipe, _needs, missing) => {
  const control = (linker, only) =>
    verify(
      recipe,
      "--host",
      host,
      "--timeout",
      "10",
      `--flag=${linker}`,
      ...only.flatMap((name) => ["--only", name]),
    );

  test.skipIf(missing)("probes linked by stock LLD fail the check, and fail to run", async () => {
    const only = ["c/startup", "c/init-order", "irix/moved-dsos", "cxx/exceptions"];
    const { probes, exitCode } = await control(stockLld(), only);
    expect(probes.map(({ check, run }) => [check, run])).toEqual(only.map(() => ["fail", "fail"]));
    expect(exitCode).toBe(1);
  });

  test.skipIf(missing)(
    "with the best of flags, stock LLD's libraries hold wrong data",
    async () => {
      const linker = stockLld(
        "--no-rosegment",
        "-z",
        "norelro",
        "--export-dynamic-symbol=_end",
        "-u",
        "_end",
      );
      const { probes } = await control(linker, ["irix/moved-dsos"]);
      expect(probes).toMatchObject([{ check: "fail", run: "fail" }]);
      expect(probes[0].findings.map(({ rule }) => rule)).toEqual(
        expect.arrayContaining(["RLD-27", "RLD-28", "RLD-29"]),
      );
    },
  );
});

test("a probe names every function of the compatibility library, maths aside", async () => {
  const { prefix, triple, tool } = builtToolchain("irix-mips");
  const archives = ["fix", "fill"].map((name) => `${prefix}/${triple}/lib/libxtc${name}.a`);
  const { stdout } = await execa(tool("nm"), [
    "-A",
    "--defined-only",
    "--extern-only",
    ...archives,
  ]);
  const members = new Set(
    readdirSync(path.join(repository, "irix/compat"), { recursive: true })
      .filter((file) => !file.startsWith("math"))
      .map((file) => path.basename(file)),
  );
  const functions = [...stdout.matchAll(/:([\w-]+\.c)\.o\w*: \w+ W (?!__)(\w+)$/gm)]
    .filter(([, member]) => members.has(member))
    .map(([, , name]) => name);
  const text = files
    .filter((file) => /\.(c|cpp)$/.test(file))
    .map((file) => readFileSync(path.join(repository, "recipes/probes", file), "utf8"))
    .join("\n")
    .replace(/COUNT\((\w+)\)/g, "is$1_l isw$1_l");
  const words = new Set(text.match(/\w+/g));
  expect(functions.length).toBeGreaterThan(100);
  expect(functions.filter((name) => !words.has(name))).toEqual([]);
});
