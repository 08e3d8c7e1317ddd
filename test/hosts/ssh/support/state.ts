import { lstatSync, readdirSync, readFileSync, readlinkSync } from "node:fs";

/** For each path in a folder, its mode and contents or its target. A byte is a character. */
export function stateOf(top, name = ".") {
  const place = Buffer.concat([Buffer.from(`${top}/`), Buffer.from(name, "latin1")]);
  const stats = lstatSync(place);
  const mode = (stats.mode & 0o7777).toString(8);
  if (stats.isSymbolicLink()) return { [name]: `-> ${readlinkSync(place, "latin1")}` };
  if (stats.isFile()) return { [name]: `${mode} ${readFileSync(place, "latin1")}` };
  const below = stats.isDirectory() ? readdirSync(place, "latin1") : [];
  const lead = name === "." ? "" : `${name}/`;
  return Object.assign({ [name]: mode }, ...below.map((each) => stateOf(top, lead + each)));
}
