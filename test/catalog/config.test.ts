import { expect, test } from "vitest";
import { configuredHosts } from "../../src/catalog/config.js";
import { parseSurvey } from "../../src/hosts/ssh/machine.js";
import { irixSystem } from "../../src/irix/machine.js";
import { useHome } from "../hosts/ssh/support/client.js";
import { scratch } from "../support/scratch.js";
import { xtc } from "../support/xtc.js";

test.each([
  [
    "hosts:\n  octane:\n    ssh: octane\n    legacey: true\n",
    /xtc.yaml:4: .*legacey[^]*Did you mean "legacy"/,
  ],
  ["hosts:\n  octane: { workdir: /tmp }\n", /xtc.yaml:2: .*give one of ssh, qemu-irix/],
  ["hosts:\n  octane: { ssh: octane, root: /srv }\n", /does not go with "ssh"/],
  [
    "hosts:\n  octane: { qemu-irix: /no/such, root: /srv }\n",
    /xtc.yaml:2: .*cannot run \/no\/such/,
  ],
  ["version: 2\n", /xtc.yaml:1: .*update xtc/],
  ["hosts:\n  octave: { ssh: octave }\n", /no host "octane"[^]*Did you mean "octave"/],
])("xtc.yaml with %j is refused", async (text, message) => {
  useHome({});
  const cwd = scratch({ "xtc.yaml": text });
  const { stderr, exitCode } = await xtc(["verify", "irix-mips", "--host", "octane"], { cwd });
  expect([stderr, exitCode]).toEqual([expect.stringMatching(message), 2]);
});

test("the current folder's host wins over the user's, with or without a version, BOM and CRLF", () => {
  const here = scratch({ "xtc.yaml": "\ufeffhosts:\r\n  a: { ssh: here }\r\n" });
  const user = scratch({
    "xtc.yaml": "version: 1\nhosts:\n  a: { ssh: there }\n  b: { ssh: b }\n",
  });
  const hosts = [...configuredHosts([here, user]).values()];
  expect(hosts.map(({ address }) => address)).toEqual(["here", "b"]);
});

test.each([
  ["IRIX64\n6.5 6.5.22m\nCPU: MIPS R10000 Processor Chip", "n64", "mips4", undefined],
  [
    "IRIX\n6.5 6.5.22m\nCPU: MIPS R5000 Processor Chip",
    "n64",
    "mips3",
    /64-bit kernel.*`xtc build irix-mips64`/,
  ],
  [
    "IRIX\n6.5 6.5.7m\nCPU: MIPS R4400 Processor Chip",
    "n32",
    "mips4",
    /R4400 stops at mips3.*--set isa=mips3/,
  ],
  ["IRIX\n6.5 6.5.30m\nCPU: QED RM5271 Processor Chip", "n32", "mips4", undefined],
  [
    "IRIX\n5.3\nCPU: MIPS R4600 Processor Chip",
    "n32",
    "mips3",
    /5.3 has no n32.*`xtc build irix-mips`/,
  ],
  ["IRIX\n5.3\nCPU: MIPS R3000A Processor Chip", "o32", "mips2", /R3000A stops at mips1/],
])("a machine that says %j, for %s and %s", (survey, abi, isa, reason) => {
  const obstacle = irixSystem.obstacle(parseSurvey(survey, [irixSystem]), {
    name: "it",
    triple: "mips-sgi-irix6.5",
    abi,
    isa,
  });
  expect(obstacle).toEqual(reason && expect.stringMatching(reason));
});
