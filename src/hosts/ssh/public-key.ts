import { createHash } from "node:crypto";
import ssh2 from "ssh2";
import { numberOf, type Endpoint } from "./endpoint.js";

// OpenSSH takes no shorter RSA key, whatever it is told.
const USUAL_RSA_BITS = 1024;

/** Reads the type and the base64 of a key, as they stand in a file. A damaged key is undefined. */
export function parseKey(type = "", base64 = ""): Buffer | undefined {
  const key = Buffer.from(base64, "base64");
  if (key.toString("base64") !== base64 || keyType(key) !== keyTypeOf(type)) return undefined;
  // ssh2 cannot read certificates or the keys of security tokens, whose types have an @.
  return type.includes("@") || !(ssh2.utils.parseKey(key) instanceof Error) ? key : undefined;
}

export function formatKey(key: Buffer): string {
  return `${keyType(key)} ${key.toString("base64")}`;
}

/** A key in wire format starts with the name of its type. */
export function keyType(key: Buffer): string | undefined {
  return fieldsOf(key)[0]?.toString("latin1");
}

/** The type of the keys that sign with an algorithm. */
export function keyTypeOf(algorithm: string): string {
  return algorithm.replace(/^rsa-sha2-\d+/, "ssh-rsa");
}

/** Gives a key's fingerprint as `ssh-keygen -l -E HASH` prints it. */
export function fingerprint(key: Buffer, hash = "SHA256"): string {
  const digest = createHash(hash).update(key);
  return hash === "MD5"
    ? `MD5:${digest.digest("hex").replace(/..(?!$)/g, "$&:")}`
    : `${hash}:${digest.digest("base64").replace(/=+$/, "")}`;
}

/** Why an RSA key is too short, if it is. `legacy` lifts OpenSSH's own limit, but no higher one. */
export function sizeFault(endpoint: Endpoint, key: Buffer): string | undefined {
  if (keyType(key) !== "ssh-rsa") return undefined;
  const bits = BigInt(`0x0${fieldsOf(key)[2]?.toString("hex") ?? ""}`).toString(2).length;
  const required = numberOf(endpoint, "requiredrsasize");
  if (required > USUAL_RSA_BITS && bits < required) {
    return `has ${bits} bits, and RequiredRSASize asks for ${required}`;
  }
  if (endpoint.legacy || bits >= USUAL_RSA_BITS) return undefined;
  return `has only ${bits} bits, which needs \`legacy: true\` in xtc.yaml`;
}

function fieldsOf(key: Buffer): Buffer[] {
  const fields: Buffer[] = [];
  for (let at = 0; at + 4 <= key.length; at += 4 + key.readUInt32BE(at)) {
    fields.push(key.subarray(at + 4, at + 4 + key.readUInt32BE(at)));
  }
  return fields;
}
