// The layers of src/, and the ESLint rule that holds the code to them.
import path from "node:path";

/**
 * Every folder of src/, lowest first. A file may import from its own folder and from earlier ones.
 */
export const FOLDERS = [
  ...within("base", ".", "watch", "files", "process"),
  ...within("formats", ".", "yaml", "patch", "tar", "elf", "pe", "binary", "inst"),
  ...within("recipe", "bash", "."),
  ...within("engine", "store", "requirements", "launch", "steps", "sources", "drivers"),
  ...within("toolchain", ".", "files", "edits", "plan", "built", "inputs"),
  ...within("hosts", "files", ".", "emulators", "ssh"),
  ...within("irix", ".", "analysis", "rules", "check"),
  "catalog",
  ...within("features", "migration", "list", "path", "check", "diff", "lock", "port", "build"),
  ...within("features", "bitcode", "pass", "patch", "package", "verify", "doctor", "run", "exec"),
  ...within("features", "deploy", "sysroot", "sysroot/compare", "test-runtimes", "clean", "store"),
  ...within("features", "bundle", "debug", "new"),
  ...within("cli", "print", "commands", "."),
  ".",
];

function within(layer, ...folders) {
  return folders.map((folder) => path.posix.join(layer, folder));
}

const source = path.resolve(import.meta.dirname, "../src");
const folderOf = (file) => path.relative(source, path.dirname(file)) || ".";

export const layersRule = {
  meta: {
    messages: {
      unlisted: "src/{{own}} has no place in scripts/layers.js.",
      upward: "src/{{own}} is below src/{{other}}, and may not import from it.",
    },
  },
  create(context) {
    const own = folderOf(context.filename);
    const check = (node) => {
      const name = node.source?.value;
      if (!name?.startsWith(".")) return;
      const other = folderOf(path.resolve(context.filename, "..", name));
      if (FOLDERS.indexOf(other) <= FOLDERS.indexOf(own)) return;
      context.report({ node, messageId: "upward", data: { own, other } });
    };
    if (!FOLDERS.includes(own))
      return { Program: (node) => context.report({ node, messageId: "unlisted", data: { own } }) };
    return {
      "ImportDeclaration, ImportExpression, TSImportType, ExportNamedDeclaration, ExportAllDeclaration":
        check,
    };
  },
};
