import type { Client } from "ssh2";

type Offer = (user: string, key: unknown, algorithm: string | undefined, sign?: unknown) => void;

/**
 * Lets `choose` replace the algorithm under which a connected client offers a key. ssh2 has no
 * option for this, and believes a server that announces SHA-2 for RSA but accepts only SHA-1.
 */
export function chooseKeyAlgorithm(
  client: Client,
  choose: (proposed: string | undefined) => string | undefined,
): void {
  const protocol = (client as unknown as { _protocol: { authPK: Offer } })._protocol;
  const offer = protocol.authPK.bind(protocol);
  protocol.authPK = (user, key, algorithm, sign) => offer(user, key, choose(algorithm), sign);
}
