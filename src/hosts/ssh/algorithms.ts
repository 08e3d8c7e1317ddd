import { UsageError, WorkError } from "../../base/errors.js";
import { withoutControls } from "../../base/text.js";
import { describeEndpoint, valueOf, type Endpoint } from "./endpoint.js";
import { matchesList } from "./patterns.js";

interface Family {
  title: string;
  /** The first is its keyword in ~/.ssh/config, and then comes any older name of that. */
  keywords: [string, ...string[]];
  modern: string[];
  legacy: string[];
}

const modernKeys = [
  ...["ssh-ed25519", "ecdsa-sha2-nistp256", "ecdsa-sha2-nistp384", "ecdsa-sha2-nistp521"],
  ...["rsa-sha2-512", "rsa-sha2-256"],
];
const legacyKeys = ["ssh-rsa", "ssh-dss"];

/** What ssh2 implements, divided as current OpenSSH divides it: on by default, or on request. */
export const families = {
  kex: {
    title: "key exchange",
    keywords: ["KexAlgorithms"],
    modern: [
      ...["curve25519-sha256", "curve25519-sha256@libssh.org"],
      ...["ecdh-sha2-nistp256", "ecdh-sha2-nistp384", "ecdh-sha2-nistp521"],
      ...["diffie-hellman-group14-sha256", "diffie-hellman-group16-sha512"],
      ...["diffie-hellman-group18-sha512", "diffie-hellman-group-exchange-sha256"],
    ],
    legacy: [
      ...["diffie-hellman-group14-sha1", "diffie-hellman-group1-sha1"],
      "diffie-hellman-group-exchange-sha1",
    ],
  },
  serverHostKey: {
    title: "host key",
    keywords: ["HostKeyAlgorithms"],
    modern: modernKeys,
    legacy: legacyKeys,
  },
  cipher: {
    title: "cipher",
    keywords: ["Ciphers"],
    modern: [
      ...["aes128-ctr", "aes192-ctr", "aes256-ctr", "aes128-gcm@openssh.com"],
      ...["aes256-gcm@openssh.com", "chacha20-poly1305@openssh.com"],
    ],
    legacy: ["aes128-cbc", "aes192-cbc", "aes256-cbc", "3des-cbc"],
  },
  hmac: {
    title: "MAC",
    keywords: ["MACs"],
    modern: [
      ...["hmac-sha2-256-etm@openssh.com", "hmac-sha2-512-etm@openssh.com"],
      ...["hmac-sha1-etm@openssh.com", "hmac-sha2-256", "hmac-sha2-512", "hmac-sha1"],
    ],
    legacy: ["hmac-sha1-96", "hmac-md5", "hmac-md5-96"],
  },
  userKey: {
    title: "user key",
    keywords: ["PubkeyAcceptedAlgorithms", "PubkeyAcceptedKeyTypes"],
    modern: modernKeys,
    legacy: legacyKeys,
  },
} satisfies Record<string, Family>;

export type FamilyName = keyof typeof families;

/** The algorithms of one family that may be used with a server, best first. */
export function allowedAlgorithms(endpoint: Endpoint, name: FamilyName): string[] {
  const { keywords, modern, legacy, title } = families[name];
  const names = keywords.map((keyword) => keyword.toLowerCase());
  const enabled = names.flatMap((keyword) => valueOf(endpoint, keyword)?.split(",") ?? []);
  // An older ssh has some old algorithms among its defaults, and those are nobody's consent.
  const isAskedFor = (algorithm: string): boolean =>
    endpoint.lines.some(
      ({ keyword, words: [list = ""] }) =>
        names.includes(keyword) &&
        !list.startsWith("-") &&
        matchesList(list.replace(/^[+^]/, "").split(","), algorithm),
    );
  const usable = enabled.filter(
    (each) => modern.includes(each) || (legacy.includes(each) && isAskedFor(each)),
  );
  // ssh2 does part of ChaCha20-Poly1305 itself, and leaves all of AES to Node.
  const preferred = putLast(usable, "chacha20");
  const allowed = [...new Set([...preferred, ...(endpoint.legacy ? legacy : [])])];
  if (allowed.length === 0) {
    const setting = `~/.ssh/config: the ${keywords[0]} of ${endpoint.alias}`;
    throw new UsageError("ssh-algorithm", `${setting} leave no ${title} algorithm that xtc has`, {
      hint: `xtc has ${[...modern, ...legacy].join(", ")}.`,
    });
  }
  // Node tests the prime of a negotiated group, which can take a minute; a fixed group is instant.
  return putLast(allowed, "group-exchange");
}

function putLast(algorithms: string[], slow: string): string[] {
  return algorithms.toSorted((a, b) => Number(a.includes(slow)) - Number(b.includes(slow)));
}

export function noCommonAlgorithm(
  endpoint: Endpoint,
  name: FamilyName,
  offered: readonly string[],
): WorkError {
  const { title, modern, legacy } = families[name];
  const usable = [...modern, ...legacy].find((algorithm) => offered.includes(algorithm));
  const offer = withoutControls(offered.join(", "));
  return new WorkError(
    "ssh-algorithm",
    `${describeEndpoint(endpoint)} offers no ${title} algorithm that is enabled, only ${offer}`,
    {
      hint: usable
        ? howToAllow(endpoint, name, usable)
        : `Enable one of these on the server: ${[...modern, ...legacy].join(", ")}.`,
    },
  );
}

export function howToAllow({ alias }: Endpoint, name: FamilyName, algorithm: string): string {
  const { keywords, legacy } = families[name];
  const allOld = "To allow old algorithms, set `legacy: true` for this host in xtc.yaml";
  // OpenSSH 10 has no DSA, and stops at a line that names it.
  if (algorithm === "ssh-dss") return `${allOld}.`;
  const line = `\`${keywords[0]} +${algorithm}\` under \`Host ${alias}\` in ~/.ssh/config`;
  return legacy.includes(algorithm) ? `${allOld}, or put ${line}.` : `Put ${line}.`;
}
