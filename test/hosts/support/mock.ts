import { once } from "node:events";
import { readFileSync } from "node:fs";
import path from "node:path";
import ssh2 from "ssh2";
import { onTestFinished } from "vitest";
import { scratch } from "../../support/scratch.js";
import { makeKey } from "./server.js";

/**
 * ssh2's own server, for what a real one does only by accident or with PAM. `onScript` gets the
 * channel once xtc's script has come and its markers have gone back.
 */
export async function startMock({
  onScript,
  refusals = 0,
  onLogin = (attempt) => attempt.accept(),
}) {
  const file = path.join(scratch(), "key");
  const key = await makeKey(file, "ed25519");
  const server = new ssh2.Server({ hostKeys: [readFileSync(file)] }, (client) => {
    client.on("error", () => undefined).on("authentication", onLogin);
    client.on("session", (acceptSession) =>
      acceptSession().on("exec", (accept, refuse) => {
        if (refusals-- > 0) return refuse();
        const channel = accept();
        channel.once("data", (script) => {
          const marker = `${/xtc[0-9a-f]+/.exec(script)[0]} 99999999\n`;
          channel.write(marker);
          channel.stderr.write(marker);
          onScript(channel, client);
        });
      }),
    );
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const { port } = server.address();
  return {
    section: `HostName 127.0.0.1\nPort ${port}\nUser irix\n`,
    knownHosts: `[127.0.0.1]:${port} ${key}\n`,
  };
}
