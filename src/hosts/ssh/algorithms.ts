import { glob } from "ssh-config";
import { UsageError, WorkError } from "../../errors/errors.js";
import { first } from "./config-file.js";
import { describeEndpoint, type Endpoint } from "./endpoint.js";
import { printable } from "./errors.js";

interface Family {
  title: string;
  /** Its keyword in ~/.ssh/config, then any older name of that. */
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
  const line = first(endpoint.config, ...keywords.map((keyword) => keyword.toLowerCase()));
  const [, sign, list = ""] = /^([+^-]?)(.*)/.exec(line?.words[0] ?? "+") ?? [];
  const named = list
    .split(",")
    .flatMap((pattern) => [...modern, ...legacy].filter((each) => glob([pattern], each)));
  const lists: Record<string, string[]> = {
    "+": [...modern, ...named],
    "^": [...named, ...modern],
    "-": modern.filter((each) => !named.includes(each)),
  };
  const allowed = [
    ...new Set([...(lists[sign ?? ""] ?? named), ...(endpoint.legacy ? legacy : [])]),
  ];
  if (allowed.length === 0) {
    throw new UsageError(`${line?.place}: this leaves no ${title} algorithm that xtc has`, {
      hint: `xtc has ${[...modern, ...legacy].join(", ")}.`,
    });
  }
  // Node tests the prime of a negotiated group, which can take a minute; a fixed group is instant.
  const isSlow = (algorithm: string): number => Number(algorithm.includes("group-exchange"));
  return allowed.sort((a, b) => isSlow(a) - isSlow(b));
}

export function noCommonAlgorithm(
  endpoint: Endpoint,
  name: FamilyName,
  offered: readonly string[],
): WorkError {
  const { title, modern, legacy } = families[name];
  const usable = [...modern, ...legacy].find((algorithm) => offered.includes(algorithm));
  const offer = printable(offered.join(", "));
  return new WorkError(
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
  const line = `\`${keywords[0]} +${algorithm}\` under \`Host ${alias}\` in ~/.ssh/config`;
  return legacy.includes(algorithm)
    ? `To allow old algorithms, set \`legacy: true\` for this host in xtc.yaml, or put ${line}.`
    : `Put ${line}.`;
}
