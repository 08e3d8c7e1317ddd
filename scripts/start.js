// npm start [RECIPE]: installs what is missing, builds a toolchain and proves it.
import path from "node:path";
import { root, run } from "./setup.js";

const [name = "irix-mips64"] = process.argv.slice(2);
const { isPath } = await import("../dist/recipe/locate.js");
const recipe = isPath(name) ? path.resolve(process.env.INIT_CWD ?? ".", name) : name;

const xtc = (...args) => run(process.execPath, path.join(root, "dist/cli.js"), ...args);
xtc("doctor", recipe, "--install");
xtc("build", recipe);
xtc("verify", recipe);
