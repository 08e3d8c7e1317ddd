import { createHash, randomBytes } from "node:crypto";
import { chmodSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { describe, expect, test } from "vitest";
import { offersIn } from "../../../src/engine/sources/apt-source.js";
import { fetchUrl, PassingFault } from "../../../src/engine/sources/http.js";
import { project, sources, tarball, TARGET } from "../../support/project.js";
import { scratch } from "../../support/scratch.js";
import { clearProxies, serve, serveSecurely, startProxy } from "./servers.js";

clearProxies();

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

const bytesOf =
  ({ bytes }) =>
  (response) =>
    response.end(bytes);
const status = (code, headers) => (response) => response.writeHead(code, headers).end();
const notFound = status(404);
const reset = (response) => response.socket.resetAndDestroy();
const half =
  ({ bytes }) =>
  (response) => {
    response.writeHead(200, { "content-length": bytes.length });
    response.write(bytes.subarray(0, bytes.length / 2), () => response.socket.end());
  };

/** All that a run has said, on the terminal and in its logs. */
function said({ home, entries }, { stdout, stderr }) {
  const logs = entries("logs").map((name) => readFileSync(path.join(home, "logs", name), "utf8"));
  return [stdout, stderr, ...logs].join("\n");
}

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

test("a zip file is unpacked as a tar file is, with its modes", async () => {
  const cwd = scratch({ "top/wanted/café": "true\n", "top/other": "" });
  chmodSync(`${cwd}/top/wanted/café`, 0o755);
  const env = { LC_ALL: "C.UTF-8" };
  await execa("cmake", ["-E", "tar", "cf", "source.zip", "--format=zip", "top"], { cwd, env });
  const sha256 = createHash("sha256")
    .update(readFileSync(`${cwd}/source.zip`))
    .digest("hex");
  const { steps } = await toy({ sha256, root: "top", mirrors: [`${cwd}/source.zip`] }).build();
  expect(readdirSync(steps[0].output)).toEqual(["wanted"]);
  expect(statSync(path.join(steps[0].output, "wanted/café")).mode & 0o100).not.toBe(0);
});

test("an HTML page is a digest error, nothing is kept, and the next run succeeds", async () => {
  const source = archive();
  const page = (response) => response.writeHead(200, { "content-type": "text/html" }).end("Log in");
  const { url } = await serve(page, bytesOf(source));
  const { run, build, entries } = toy({ ...source, mirrors: [url] });
  const { exitCode, stderr } = await run(["build", "toy.yaml"]);
  expect(exitCode).toBe(1);
  expect(stderr).toMatch(new RegExp(`SHA-256 digest is \\w+, not ${source.sha256} .*an HTML page`));
  expect([...entries("downloads"), ...entries("store")]).toEqual([]);
  expect((await build()).read("wanted/a.txt")).toBe("a\n");
});

test("each kind of passing fault is tried again, after the other mirrors, but a 404 is not", async () => {
  const source = archive();
  const unmeasured = (response) => response.socket.end("HTTP/1.0 200 OK\r\n\r\nthe start");
  const first = [status(503), status(429), status(408), reset, half(source), unmeasured, notFound];
  const { url, requests } = await serve(...first, ...Array(5).fill(notFound), bytesOf(source));
  const names = first.map((_, index) => `/${index}`);
  const { build } = toy({ ...source, mirrors: names.map((name) => url + name) });
  expect((await build()).read("wanted/a.txt")).toBe("a\n");
  expect(requests).toEqual([...names, ...names.slice(0, -1)]);
});

test("a fault that does not pass ends the build, and nothing is kept", async () => {
  const source = archive();
  const { url, requests } = await serve(half(source));
  const { run, entries } = toy({ ...source, mirrors: [url] });
  const { exitCode, stderr } = await run(["build", "toy.yaml"]);
  expect([exitCode, requests.length]).toEqual([1, 4]);
  expect(stderr).toMatch(/SHA-256 digest is .*connection broke/);
  expect([...entries("downloads"), ...entries("store")]).toEqual([]);
});

test.each([
  ["no answer", () => {}, 0],
  ["a stalled body", (response) => response.write(Buffer.alloc(9999)), 0],
  [
    "a trickle",
    (response) => {
      const timer = setInterval(() => response.write("."), 20);
      response.on("close", () => clearInterval(timer));
    },
    0,
  ],
  ["a request to wait", status(429, { "retry-after": "7" }), 7],
])("%s is a passing fault", async (_, reply, seconds) => {
  const { url } = await serve(reply);
  const context = { signal: new AbortController().signal, report() {} };
  const limit = seconds > 0 ? undefined : 0.2;
  const fault = await fetchUrl(url, `${scratch()}/file`, context, limit).catch((error) => error);
  expect(fault).toBeInstanceOf(PassingFault);
  expect(fault.seconds).toBe(seconds);
});

describe("a proxy", () => {
  test("is asked for a tunnel for HTTPS, with its password, and again after a 502", async () => {
    const source = archive();
    const { url, trust } = await serveSecurely(bytesOf(source));
    const { host, requests } = await startProxy({ login: "me:se/cret", statuses: [502] });
    const env = { ...trust, HTTPS_PROXY: `http://me:se%2Fcret@${host}` };
    await toy({ ...source, mirrors: [url] }).build([], { env });
    expect(requests).toEqual(["CONNECT", "CONNECT"]);
  });

  test.each([
    [{ HTTP_PROXY: "http://HOST", http_proxy: "", NO_PROXY: "localhost" }, ["GET"]],
    [{ http_proxy: "HOST" }, ["GET"]],
    [{ HTTPS_PROXY: "HOST" }, []],
    [{ HTTP_PROXY: "HOST", NO_PROXY: "localhost, 127.0.0.1" }, []],
    [{ HTTP_PROXY: "HOST", no_proxy: "localhost,*" }, []],
  ])("with %j gets %j for HTTP", async (settings, expected) => {
    const source = archive();
    const { url } = await serve(bytesOf(source));
    const { host, requests } = await startProxy();
    const env = JSON.parse(JSON.stringify(settings).replace("HOST", host));
    await toy({ ...source, mirrors: [url] }).build([], { env });
    expect(requests).toEqual(expected);
  });

  test.each([
    ["me:secret", 1, /(the proxy answered with HTTP status 407.*){2}/s],
    ["me:1/secret", 2, /HTTP_PROXY is not the URL of a proxy/],
  ])("with the wrong login %s is an error that does not show it", async (login, code, message) => {
    const { url } = await serve(notFound);
    const { host } = await startProxy({ login: "me:other" });
    const project = toy({ ...archive(), mirrors: [url, url.replace("http", "https")] });
    const env = { HTTP_PROXY: `http://${login}@${host}` };
    const result = await project.run(["build", "toy.yaml"], { env });
    expect([result.exitCode, result.stderr]).toEqual([code, expect.stringMatching(message)]);
    expect(said(project, result)).not.toContain("secret");
  });
});

test("a download is used again offline, unless it has been damaged", async () => {
  const source = archive();
  const { url, requests } = await serve(bytesOf(source));
  const { build, home } = toy({ ...source, mirrors: [url] });
  const buildAnew = () => {
    for (const area of ["store", "toolchains"]) rmSync(path.join(home, area), { recursive: true });
    return build();
  };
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
  const { url } = await serve((response, { headers }) =>
    status(headers.authorization === `Basic ${btoa("me:secret")}` ? 403 : 404)(response),
  );
  const withLogin = (login) => url.replace("//", `//${login}@`);
  const mirrors = [`${url}?key=secret`, ...["me:secret", "me:x/secret"].map(withLogin)];
  const project = toy({ ...archive(), mirrors: [...mirrors, "absent.tgz", "."] });
  const result = await project.run(["build", "toy.yaml"]);
  expect(result.exitCode).toBe(1);
  for (const reason of ["HTTP status 404", "HTTP status 403", "this is not a URL"]) {
    expect(result.stderr).toContain(`${url}: ${reason}`);
  }
  expect(result.stderr).toContain("absent.tgz: no such file");
  expect(result.stderr).toContain("--archive FILE");
  expect(said(project, result)).not.toContain("secret");
});

describe("apt", () => {
  /** A build from a repository that answers with `faults` first. */
  async function buildWithApt(faults) {
    const source = archive();
    const line = (bytes, name) =>
      ` ${createHash("sha256").update(bytes).digest("hex")} ${bytes.length} ${name}\n`;
    const list = `Package: toy\nBinary: toy\nVersion: 1-1\nDirectory: .\nChecksums-Sha256:
${line("unused", "toy_1-1.dsc")}${line(source.bytes, "toy_1.orig.tar.gz")}`;
    const files = { Sources: list, "toy_1.orig.tar.gz": source.bytes };
    const { url, requests } = await serve((response, request) => {
      const name = path.basename(request.url);
      const reply = name in files ? bytesOf({ bytes: files[name] }) : notFound;
      (faults(name, requests.filter((each) => each.endsWith("/InRelease")).length) ?? reply)(
        response,
      );
    });
    const proxy = await startProxy({ login: "me:secret" });
    const etc = scratch({ "sources.list": `deb ${url.replace("//", "//me:secret@")} ./\n` });
    writeFileSync(`${etc}/main`, `Dir::Etc "${etc}";`);
    const env = { APT_CONFIG: `${etc}/main`, HTTP_PROXY: `http://me:secret@${proxy.host}` };
    const project = toy({ ...source, mirrors: ["apt-source:toy"] });
    const result = await project.run(["build", "toy.yaml"], { env });
    expect(proxy.requests).toContain("GET");
    expect(said(project, result)).not.toContain("secret");
    return {
      ...result,
      downloads: requests.filter((each) => each.endsWith(".orig.tar.gz")).length,
    };
  }

  test("goes through the proxy, and asks again for its lists and for the archive", async () => {
    const { exitCode, stderr, downloads } = await buildWithApt((name, round) => {
      if (round === 1) return status(503);
      return round === 2 && name.endsWith(".tar.gz") ? status(429) : undefined;
    });
    expect([exitCode, downloads], stderr).toEqual([0, 2]);
  });

  test("does not ask again after a 404", async () => {
    const { exitCode, downloads } = await buildWithApt((name) =>
      name.endsWith(".tar.gz") ? notFound : undefined,
    );
    expect([exitCode, downloads]).toEqual([1, 1]);
  });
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
