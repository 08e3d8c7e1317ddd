import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, request as forward } from "node:http";
import { createServer as createSecureServer } from "node:https";
import { connect } from "node:net";
import path from "node:path";
import { execa } from "execa";
import { beforeEach, onTestFinished, vi } from "vitest";
import { scratch } from "../../support/scratch.js";

/** Keeps this machine's own proxy out of every test of a file, and out of what they start. */
export function clearProxies() {
  beforeEach(() => {
    for (const name of Object.keys(process.env)) {
      if (/_proxy$/i.test(name)) vi.stubEnv(name, undefined);
    }
    return () => vi.unstubAllEnvs();
  });
}

async function listen(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return `127.0.0.1:${server.address().port}`;
}

/** Serves each request with the next of `replies`, and then with the last again. */
export async function serve(...replies) {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request.url);
    (replies.length > 1 ? replies.shift() : replies[0])(response, request);
  });
  return { url: `http://${await listen(server)}`, requests };
}

/** `trust` is the environment in which Node accepts its certificate. */
export async function serveSecurely(reply) {
  const cwd = scratch();
  const key = "-newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key";
  const names = "-subj /CN=toy -addext subjectAltName=IP:127.0.0.1";
  await execa("openssl", `req -x509 ${key} ${names} -out cert`.split(" "), { cwd });
  const read = (name) => readFileSync(path.join(cwd, name));
  const server = createSecureServer({ key: read("key"), cert: read("cert") }, (_, response) =>
    reply(response),
  );
  const trust = { NODE_EXTRA_CA_CERTS: path.join(cwd, "cert") };
  return { url: `https://${await listen(server)}`, trust };
}

/** A proxy for loopback that may want a `login`, and answers with `statuses` before it works. */
export async function startProxy({ login = undefined, statuses = [] } = {}) {
  const requests = [];
  const refusal = ({ method, headers }) => {
    requests.push(method);
    const isKnown = !login || headers["proxy-authorization"] === `Basic ${btoa(login)}`;
    return isKnown ? statuses.shift() : 407;
  };
  const server = createServer((request, response) => {
    const status = refusal(request);
    if (status) return void response.writeHead(status).end();
    const { port, pathname } = new URL(request.url);
    forward({ host: "127.0.0.1", port, path: pathname, agent: false }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
    ).end();
  });
  server.on("connect", (request, socket) => {
    socket.on("error", () => socket.destroy());
    const status = refusal(request);
    if (status) return void socket.end(`HTTP/1.1 ${status} No\r\n\r\n`);
    const far = connect(Number(request.url.split(":")[1]), "127.0.0.1");
    far.on("error", () => socket.destroy());
    socket.write("HTTP/1.1 200 OK\r\n\r\n");
    socket.pipe(far).pipe(socket);
  });
  return { host: await listen(server), requests };
}
