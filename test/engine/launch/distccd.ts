import { once } from "node:events";
import { createServer } from "node:net";
import { execa } from "execa";
import { expect, onTestFinished } from "vitest";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** A real distccd on loopback. With `dies`, it is killed as it starts its first compile. */
export async function startServer(list, { dies = false } = {}) {
  const port = await freePort();
  const args = ["--daemon", "--no-detach", "--log-stderr", "--verbose", "--jobs", "2"];
  const daemon = execa(
    "distccd",
    [...args, "--listen", "127.0.0.1", "--allow", "127.0.0.1", "--port", String(port)],
    { env: { DISTCC_CMDLIST: list }, detached: true, reject: false, buffer: false },
  );
  const stop = () => daemon.exitCode ?? daemon.signalCode ?? process.kill(-daemon.pid, "SIGKILL");
  onTestFinished(stop);
  let log = "";
  daemon.stderr.on("data", (chunk) => {
    const wasBusy = log.includes("forking to execute");
    log += chunk;
    if (dies && !wasBusy && log.includes("forking to execute")) stop();
  });
  await expect.poll(() => log, { timeout: 60_000 }).toContain("listening on");
  return {
    host: `127.0.0.1:${port}/2`,
    compiled: () => log.match(/COMPILE_OK/g)?.length ?? 0,
    isDead: () => daemon.signalCode === "SIGKILL",
  };
}
