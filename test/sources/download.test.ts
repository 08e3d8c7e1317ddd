import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { readdirSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { offersIn } from "../../src/sources/apt-source.js";
import { project, sources, tarball, TARGET } from "../support/project.js";

const COMPONENT = `components:
  part:
    source: { from: toy, paths: [wanted] }
    run: cp -R . \${out}
`;

function archive(root = undefined) {
  return tarball(
    { "wanted/a.txt": "a\n", "wanted/noise": randomBytes(99_000), "other/b.txt": "" },
    root,
  );
}

/** Serves each request with the next of `replies`, and then with the last again. */
async function serve(...replies) {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request.url);
    (replies.length > 1 ? replies.shift() : replies[0])(response);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close());
  return { url: `http://127.0.0.1:${server.address().port}`, requests };
}

const bytesOf =
  ({ bytes }) =>
  (response) =>
    response.end(bytes);
const notFound = (response) => response.writeHead(404).end();

function toy(...archives) {
  return project({ "toy.yaml": TARGET + sources(...archives) + COMPONENT });
}

test("after a 404 the next mirror is tried, and only the wanted paths are unpacked", async () => {
  const source = archive();
  const { url, requests } = await serve(notFound, bytesOf(source));
  const { read, steps } = await toy({ ...source, mirrors: [`${url}/1`, `${url}/2`] }).build();
  expect(requests).toEqual(["/1", "/2"]);
  expect(read("wanted/a.txt")).toBe("a\n");
  expect(readdirSync(steps[0].output)).toEqual(["wanted"]);
});

test.each([
  [
    "an HTML page with status 200",
    "sent an HTML page",
    (response) => response.writeHead(200, { "content-type": "text/html" }).end("<h1>Log in</h1>"),
  ],
  [
    "half a body, then a reset",
    "connection broke",
    (response, { bytes }) => {
      response.writeHead(200, { "content-length": bytes.length });
      response.write(bytes.subarray(0, bytes.length / 2), () =>
        setTimeout(() => response.destroy(), 300),
      );
    },
  ],
])("%s is a digest error, nothing is kept, and the next run succeeds", async (_, cause, reply) => {
  const source = archive();
  const { url } = await serve((response) => reply(response, source), bytesOf(source));
  const { run, build, entries } = toy({ ...source, mirrors: [url] });
  const { exitCode, stderr } = await run(["build", "toy.yaml"]);
  expect(exitCode).toBe(1);
  expect(stderr).toMatch(new RegExp(`SHA-256 digest is \\w+, not ${source.sha256} .*${cause}`));
  expect([...entries("downloads"), ...entries("store")]).toEqual([]);
  expect((await build()).read("wanted/a.txt")).toBe("a\n");
});

test("a download is used again offline, unless it has been damaged", async () => {
  const source = archive();
  const { url, requests } = await serve(bytesOf(source));
  const { build, home } = toy({ ...source, mirrors: [url] });
  const buildAnew = () => (rmSync(path.join(home, "store"), { recursive: true }), build());
  await build();
  await buildAnew();
  expect(requests).toHaveLength(1);
  writeFileSync(path.join(home, "downloads", source.sha256), "damaged");
  await buildAnew();
  expect(requests).toHaveLength(2);
});

test("--archive takes any of a source's archives, and the keys do not depend on which", async () => {
  const [first, second] = [archive("one"), archive("two")].map((each) => ({
    ...each,
    mirrors: [],
  }));
  const keysWith = async ({ bytes }) => {
    const { build, write } = toy(first, second);
    write({ "mine.tgz": bytes });
    const { steps, read } = await build(["--archive", "mine.tgz"]);
    expect(read("wanted/a.txt")).toBe("a\n");
    return steps.map(({ key }) => key);
  };
  expect(await keysWith(first)).toEqual(await keysWith(second));
});

test("--archive with another file names the digests that would do", async () => {
  const source = archive();
  const { run } = toy({ ...source, mirrors: [] });
  const { exitCode, stderr } = await run(["build", "toy.yaml", "--archive", "toy.yaml"]);
  expect(exitCode).toBe(2);
  expect(stderr).toContain(source.sha256);
});

test("each mirror's failure is reported, without its password", async () => {
  const { url } = await serve(notFound);
  const mirrors = [url, url.replace("//", "//me:secret@"), "absent.tgz", "."];
  const { exitCode, stderr } = await toy({ ...archive(), mirrors }).run(["build", "toy.yaml"]);
  expect(exitCode).toBe(1);
  expect(stderr).toContain(`${url}: HTTP status 404`);
  expect(stderr).toContain("absent.tgz: no such file");
  expect(stderr).toContain("--archive FILE");
  expect(stderr).not.toContain("secret");
});

test("apt is asked only for versions that have the pinned file", () => {
  const stanza = (version, digest) =>
    `Package: z\nVersion: ${version}\nChecksums-Sha256:\n ${"0".repeat(64)} 9 z.dsc\n ${digest} 42 z.orig.tar.xz\n`;
  const [pinned, other] = ["a", "b"].map((digit) => digit.repeat(64));
  const listing = [stanza("1:2-1", other), stanza("1:1-2", pinned), stanza("1:1-1", pinned)].join(
    "\n",
  );
  expect(offersIn(listing, pinned)).toEqual([
    { version: "1:1-2", name: "z.orig.tar.xz", size: 42 },
    { version: "1:1-1", name: "z.orig.tar.xz", size: 42 },
  ]);
});
