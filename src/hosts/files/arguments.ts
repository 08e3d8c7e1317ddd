import path from "node:path";
import { isWithin, parentsOf, statsAt } from "../../base/files/paths.js";

// An option with its value attached: --out=FILE, of=FILE, -oFILE, or a file of arguments, @FILE.
const ATTACHED = [/^[^/=]+=/, /^-[A-Za-z]/, /^@/];
const KERNEL_FOLDERS = /^\/(dev|proc|sys)(\/|$)/;
const SYSTEM_FOLDERS = /^\/($|(bin|boot|etc|lib\w*|opt|run|sbin|usr|var(?!\/tmp))(\/|$))/;

/** The ways to read an argument as a path, likeliest first. `lead` is the text before the path. */
export function pathsIn(argument: string): { lead: string; place: string }[] {
  const leads = statsAt(argument) ? [] : ATTACHED.flatMap((form) => form.exec(argument) ?? []);
  return [...leads, ""]
    .map((lead) => ({ lead, place: argument.slice(lead.length) }))
    .filter(({ place }) => place !== "");
}

/**
 * Whether an absolute path that a build gives a program means a place on this machine. A device, or
 * a prefix such as /usr/local, means the remote machine's own, unless the build itself is there.
 */
export function isOfTheBuild(place: string, here: string): boolean {
  const normal = path.resolve(place);
  const nearest = [...parentsOf(normal), normal].reverse().find(statsAt) ?? "/";
  const stats = statsAt(place);
  if (stats && !stats.isFile() && !stats.isDirectory()) return false;
  const project = [...parentsOf(here), here][1] ?? here;
  if (project !== "/" && isWithin(normal, project)) return true;
  return !KERNEL_FOLDERS.test(normal) && (stats?.isFile() || !SYSTEM_FOLDERS.test(nearest));
}
