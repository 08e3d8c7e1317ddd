import { once } from "node:events";
import { readFileSync } from "node:fs";
import path from "node:path";
import ssh2 from "ssh2";
import { onTestFinished } from "vitest";
import { scratch } from "../../../support/scratch.js";
import { makeKey } from "./server.js";

/**
 * ssh2's own server, for what a real one does only by accident or with PAM. `onScript` gets the
 * channel once xtc's script has come and its markers have gone back.
 */
export async function startMock({
  onScript,
  hostKey,
  refusals = 0,
  onLogin = (attempt) => attempt.accept(),
}) {
  const file = path.join(scratch(), "key");
  if (!hostKey) await makeKey(file, "ed25519");
  const secret = hostKey ?? readFileSync(file);
  const parsed = ssh2.utils.parseKey(secret);
  const key = `${parsed.type} ${parsed.getPublicSSH().toString("base64")}`;
  const server = new ssh2.Server({ hostKeys: [secret] }, (client) => {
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
