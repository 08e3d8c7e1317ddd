// Builds the programs and counts their instructions. What a compiler has made is kept, under a name
// that says what it came from.
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { availableParallelism } from "node:os";
import path from "node:path";
import pLimit from "p-limit";
import { digestValue } from "../../../dist/base/files/digest.js";
import { addressOf, run } from "../measure.js";
import { copyPortSource } from "../port-source.js";
import { ARCHIVES } from "./programs.js";

const here = import.meta.dirname;
const limit = pLimit(availableParallelism());
const digest = (...values) => digestValue(values).slice(0, 16);

export class Workshop {
  /** `tool` gives the path of one of the toolchain's programs. */
  constructor({ folder, tool, simulator, cmakeFile }) {
    Object.assign(this, { folder, tool, simulator });
    this.env = { INPUTS: `${here}/inputs`, TOOLCHAIN: cmakeFile, LC_ALL: "C" };
    this.plugin = `${folder}/count.so`;
  }

  async buildPlugin() {
    mkdirSync(this.folder, { recursive: true });
    const sources = ["count", "operation", "processors"].map((name) => `${here}/${name}.c`);
    await run(["cc", "-O2", "-flto", "-shared", "-fPIC", ...sources, "-o", this.plugin]);
  }

  bash(script, cwd, env = {}) {
    return run(["bash", "-eo", "pipefail", "-c", script], { cwd, env: { ...this.env, ...env } });
  }

  /** Gives the program's folder, and its files. Those of C are preprocessed, for both compilers. */
  async prepare(program) {
    const { name, sources, prepare = "", files, flags = "" } = program;
    const cwd = `${this.folder}/${name}-${digest(sources, prepare)}`;
    if (!existsSync(`${cwd}/ready`)) {
      rmSync(cwd, { recursive: true, force: true });
      mkdirSync(cwd);
      for (const each of sources) await copyPortSource(each, `${cwd}/${each}`, ARCHIVES[each]);
      await this.bash(`${prepare}\ntouch ready`, cwd);
    }
    const words = async (text) =>
      (
        await this.bash(`for word in ${text.replaceAll("\n", " ")}; do echo "$word"; done`, cwd)
      ).lines();
    const [paths, options] = [await words(files), flags ? await words(flags) : []];
    const isCxx = paths[0].endsWith(".cc");
    if (isCxx) return { ...program, cwd, isCxx, paths, options };
    const preprocessed = paths.map((file) => `${path.parse(file).name}.i`);
    await limit.map(paths, (file, at) =>
      run([this.tool("cc"), "-E", "-P", "-O2", "-w", ...options, file, "-o", preprocessed[at]], {
        cwd,
      }),
    );
    return { ...program, cwd, isCxx, paths: preprocessed, options: [] };
  }

  /** A `compiler` has the command that compiles, the one that links, and what identifies it. */
  async build({ cwd, paths, options }, { compile, link, identity }) {
    const objects = await limit.map(paths, async (file) => {
      const command = [...compile, "-O2", "-w", ...options, "-c", file];
      const object = `${digest(identity, command, readFileSync(path.resolve(cwd, file), "latin1"))}.o`;
      if (existsSync(`${cwd}/${object}`)) return object;
      await run([...command, "-o", `${object}.part`], { cwd });
      renameSync(`${cwd}/${object}.part`, `${cwd}/${object}`);
      return object;
    });
    const file = `${cwd}/${digest(identity, link, objects)}`;
    await limit(() => run([...link, ...objects, "-lm", "-o", file], { cwd }));
    return file;
  }

  /** Runs the program's script. Gives its output's digest, the counts, and the size of the code. */
  async measure({ cwd, run: script }, file, env = {}) {
    const main = (await addressOf("main", file, this.tool("nm"))).toString(16);
    const [, size] = /^\.text +(\d+)/m.exec((await run([this.tool("size"), "-A", file])).stdout);
    const counts = `${file}.counts`;
    for (const each of [counts, `${counts}.blocks`]) rmSync(each, { force: true });
    const { stdout: output } = await limit(() =>
      this.bash(
        `program() { QEMU_PLUGIN=$PLUGIN "$SIMULATOR" "$PROGRAM" "$@"; }\n{ ${script}\n} | sha256sum`,
        cwd,
        {
          ...env,
          PLUGIN: `../count.so,main=${main},out=${path.basename(counts)}`,
          SIMULATOR: this.simulator,
          PROGRAM: file,
        },
      ),
    );
    const rows = readFileSync(counts, "utf8").trim().split("\n");
    const sum = (column) => rows.reduce((all, row) => all + Number(row.split(" ")[column]), 0);
    return { output, instructions: sum(0), r4400: sum(1), r10000: sum(2), size: Number(size) };
  }
}
