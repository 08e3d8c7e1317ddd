// The reference is bash itself: a script must print the same as it does with a harmless word
// written in place of each reference, but with the value for that word.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { translateScript } from "../../src/recipe/script.js";
import { project, TARGET } from "../support/project.js";
import { scratch } from "../support/scratch.js";

const SEED = Number(process.env.XTC_SEED ?? 14);
const WORD = "VaLuE";

const translate = (script, values) =>
  translateScript(
    script,
    (name) => values[name],
    (message) => new Error(message),
  );

function bash(folder, text, environment = {}) {
  writeFileSync(path.join(folder, "script.sh"), text);
  const env = { PATH: process.env.PATH, LC_ALL: "C", ...environment };
  const options = { cwd: folder, env, encoding: "utf8", input: "" };
  const { status, stdout, stderr } = spawnSync("bash", ["-euo", "pipefail", "script.sh"], options);
  return { status, stdout, stderr };
}

/** `script` is bash, with WORD for the reference. Returns false if bash itself finds fault with it. */
function compare(folder, script, value) {
  const plain = bash(folder, script);
  if (plain.status !== 0 || plain.stderr !== "") return false;
  const template = script.replaceAll("${", () => "$${").replaceAll(WORD, "${v}");
  const { text, environment } = translate(template, { v: value });
  const stdout = plain.stdout.replaceAll(WORD, () => value);
  expect(bash(folder, text, environment), script).toEqual({ ...plain, stdout });
  expect(readdirSync(folder)).toEqual(["script.sh"]);
  return true;
}

const HOSTILE = [
  ...["'", '"', "\\", "\n", "\t", "  ", "$", "`", "*", "?", "[a]", "&", "#", ")", "}", ";", "~"],
  ...["$(touch ran)", "`touch ran`", "a[$(touch ran)]", "${v}", "$HOME", "\\n", "\\\n", "{a,b}"],
  ...["\nEND0\n", "\nEND1\n", "\nXTC_END\n", "\n\tx", "-n", "é", "%s"],
];
const values = fc.array(fc.constantFrom(...HOSTILE), { maxLength: 6 }).map((all) => all.join(""));

const joined = (...choices) =>
  fc.array(fc.oneof(...choices), { minLength: 1, maxLength: 3 }).map((all) => all.join(""));
const among = (...texts) => fc.constantFrom(...texts);
const reference = fc.constant(WORD);
const literal = joined(reference, among("a", " ", '"', "$u ", "`", "\\ ", "#", ")", "<<x", "\n"));

/** Scripts in which constructs nest `depth` deep. Substitutions end in a dot, to keep newlines. */
function grammar(depth) {
  const inner = depth > 0 ? grammar(depth - 1) : undefined;
  const nested = (make) => (inner ? make(inner) : []);
  const substitutions = (escaped) =>
    nested(({ commands }) => [
      commands.map((text) => `$( ${text}echo .)`),
      commands.map((text) => `\`${text.replace(escaped, "\\$&")}echo .\``),
    ]);
  const expanding = (escaped, ...texts) =>
    joined(
      reference,
      among("a", " ", "'", "#", ")", "\\$ ", "\\\\", "$s-", "$((1<<2))", "\n", ...texts),
      among(`\${u:-${WORD}}`, `\${s:+"<${WORD}>"}`, `\${s/e/${WORD}}`, `\${s#${WORD}}`),
      ...substitutions(escaped),
    );
  const word = joined(
    reference,
    among("a", "\\'", '\\"', "a#", "\\\\", "${#s}", `\${u:-${WORD}}`, `\${u:-'}${WORD}'}`),
    literal.map((text) => `'${text}'`),
    joined(reference, among("\\'", "\\\\", "\\t", '"', "$u ")).map((text) => `$'${text}'`),
    expanding(/[\\`"]/g, '\\"').map((text) => `"${text}"`),
  );
  const end = `END${depth}`;
  const command = fc.oneof(
    word.map((text) => `printf '[%s]' ${text}`),
    word.map((text) => `x=${text}; printf '[%s]' "$x" # it's "${WORD} \`(`),
    word.map((text) => `x=(${text} # it's\n[3]=${WORD}); printf '[%s]' "\${x[@]}"`),
    word.map((text) => `cat <<<${text}`),
    word.map((text) => `[[ ${text} =~ ^(#|${WORD})|.* && x${WORD} == x${WORD} ]] && echo same`),
    expanding(/[\\`]/g, '"').map((text) => `cat <<${end}\n${text}\n${end}`),
    expanding(/[\\`]/g, "\n\t").map((text) => `cat <<-${end} | cat\n\t${text}\n\t${end}`),
    fc
      .tuple(among(`'${end}'`, ` "${end}"`, `\\${end}`, `-E'N'D${depth}`), literal, word)
      .map(([opening, text, after]) => `cat <<${opening}; echo ${after}x\n\t${text}'\\\n${end}`),
    fc.constant(`cat <<A - /dev/fd/3 3<<'B'\n'${WORD}'$s\nA\n'${WORD}'$s\nB`),
    ...nested(({ commands }) => [
      commands.map((text) => `case x${WORD} in a|esac) ;; x${WORD}) ${text};; (*) echo no; esac`),
      commands.map((text) => `if ((1 << 2)); then ( ${text}) fi`),
      commands.map((text) => `f${depth}() { ${text}}; f${depth}`),
      commands.map((text) => `cat <( ${text})`),
    ]),
  );
  return { commands: joined(command.map((text) => `${text}\n`)) };
}

test("a reference is exactly its value, in scripts that nest every kind of quoting", () => {
  const folder = scratch();
  const property = fc.property(grammar(2).commands, values, (commands, value) => {
    fc.pre(compare(folder, `s=set\n${commands}`, value));
  });
  fc.assert(property, { seed: SEED, numRuns: 100, maxSkipsPerRun: 1 });
});

test.each([
  `trap 'printf "[%s]" ${WORD}' EXIT`,
  `eval 'printf "[%s]" "${WORD}"'`,
  `echo a | xargs sh -ec 'printf "[%s]" ${WORD} "$0" "$1"' '${WORD}'`,
  `bash -eu <<'END'\nprintf '[%s]' '${WORD}' ${WORD}\nEND`,
  `echo "$(function f { case a in a) echo '${WORD}.';; esac; }; f)"`,
  `echo $((echo 'a'; : ${WORD}) | cat) $[1<<2] '${WORD}'`,
  `shopt -s extglob\ncase '#' in !(#|a)) ;; @(#|b)) echo "${WORD}"; esac`,
  `cat <<END\na\\\nEND\n'${WORD}'\nEND`,
  `cat <<''\n${WORD}\n\necho '${WORD}'`,
  `echo case a[${WORD}]=1 esac $"${WORD}" $#'${WORD}' {a,${WORD}}`,
])("%j gives any value whole", (script) => {
  const folder = scratch();
  for (const value of [HOSTILE.join(""), ""]) expect(compare(folder, script, value)).toBe(true);
});

test("an integer serves in arithmetic", () => {
  const script = `a=(x y z); a[\${n}]=w; for ((i = \${n}; i < 3; i++)); do echo $i; done
    [[ \${n} -lt 3 && $(echo \${text} | wc -w) -eq 2 ]]
    echo $((\${hex} + "\${n}" * 0))`;
  const more = '\necho "$${a[${n}]}" $${PATH:0:${n} - 2} $(($(echo ${text} | wc -w) * ${n}))';
  const { text, environment } = translate(script + more, { n: "2", hex: "0x10", text: "a b" });
  expect(bash(scratch(), text, environment).stdout).toBe("2\n16\nw 4\n");
});

test.each([
  ["echo $((${v} + 1))", "no integer"],
  ['(( "${v}" ))', "no integer"],
  ["[[ 1 -eq ${v} ]]", "no integer"],
  ["[[ '${v}' -gt 1 ]]", "no integer"],
  ["a[1 + ${v}]=x", "no integer"],
  ["a=([${v}]=x)", "no integer"],
  ["echo $${a[${v}]}", "no integer"],
  ["echo $${a:${v}}", "no integer"],
  ["echo $${a${v}}", "name of a variable"],
  ["echo \\${v}", "backslash"],
  ['echo "\\${v}"', "backslash"],
  ["echo $'\\${v}'", "backslash"],
  ["echo {1..${v}}", "sequence"],
  ["cat <<${v}", "delimiter"],
  ["cat <<END; echo ${v}\n END", "no line of just END"],
  ["echo \"$${a:-'${v}'}\"", "single quotes"],
  ["trap 'rm ${v}'\"$x\" EXIT", "quoted pieces"],
  ["echo '${v}", "not closed"],
])("%j is refused", (script, reason) => {
  expect(() => translate(`echo \${other}\n${script}`, { other: "", v: "a[$(ls)]" })).toThrow(
    new RegExp(`^in line 2 of this script, \\$\\{v\\} .*${reason}`),
  );
});

test("a step installs its prefix from single quotes, and a mistake stops all steps", async () => {
  const recipe = (last) => `${TARGET}prefix: /opt/it's
steps:
  first:
    run: |
      echo '\${prefix}' >\${out}/said
      cat >>\${out}/said <<'END'
      $prefix=\${prefix}
      END
  last:
    run: |
      true
      ${last}
`;
  const toy = project({ "toy.yaml": recipe("echo $((${prefix}))") });
  const { exitCode, stderr } = await toy.run(["build", "toy.yaml"]);
  expect(stderr).toContain("toy.yaml:13: in line 2 of this script, ${prefix} is in arithmetic");
  expect([exitCode, existsSync(path.join(toy.home, "store"))]).toEqual([2, false]);
  toy.write({ "toy.yaml": recipe("echo $((${jobs}))") });
  expect((await toy.build()).read("said")).toBe("/opt/it's\n$prefix=/opt/it's\n");
});
