import { expect, onTestFinished, test } from "vitest";
import { hostLlvm } from "../../patches/host-llvm.js";
import { condaEnvironment, NEEDS_CONDA, noConda } from "../../support/conda.js";
import { repository } from "../../support/xtc.js";
import { TWO_FILES, workshop } from "./support.js";

const forwarding = (rules) =>
  rules.map((rule) => `def ${rule}(**more): native.${rule}(**more)`).join("\n");
const idle = (macros) => macros.map((macro) => `def ${macro}(**more): pass`).join("\n");

/** Bazel would download these two repositories. */
const OFFLINE = {
  "rules_cc/WORKSPACE": "",
  "rules_cc/cc/BUILD": "",
  "rules_cc/cc/defs.bzl": forwarding([
    "cc_library",
    "cc_binary",
    "cc_toolchain",
    "cc_toolchain_suite",
  ]),
  "rules_java/WORKSPACE": "",
  "rules_java/java/BUILD": "",
  "rules_java/java/repositories.bzl": idle(["rules_java_dependencies", "rules_java_toolchains"]),
  "rules_java/toolchains/BUILD": "",
  "rules_java/toolchains/local_java_repository.bzl": idle(["local_java_repository"]),
  "rules_java/toolchains/jdk_build_file.bzl": 'JDK_BUILD_TEMPLATE = ""',
};

/** Both sides of a diamond depend on base, which has two sources of one name. */
const PROJECT = {
  "app/WORKSPACE": "",
  "app/BUILD": [
    'cc_library(name = "base", srcs = ["a/n.c", "b/n.c", "own.h"], hdrs = ["base.h"], local_defines = ["B=20"])',
    'cc_library(name = "left", srcs = ["left.c"], deps = [":base"])',
    'cc_library(name = "right", srcs = ["right.cc"], implementation_deps = [":base"])',
    'cc_binary(name = "ask", srcs = ["main.c"], deps = [":left", ":right"])',
  ].join("\n"),
  "app/base.h": "int a(void), b(void);",
  "app/own.h": "#define A 22",
  "app/a/n.c": '#include "own.h"\nint a(void) { return A; }',
  "app/b/n.c": "int b(void) { return B; }",
  "app/left.c": '#include "base.h"\nint right(void); int answer(void) { return a() + right(); }',
  "app/right.cc": 'extern "C" {\n#include "base.h"\nint right() { return b(); } }',
  "app/main.c": TWO_FILES["main.c"],
};

test.skipIf(noConda)(
  `Bazel's aspect gives each library's bitcode once ${NEEDS_CONDA}`,
  async () => {
    const conda = await condaEnvironment("bazel=7.7.1");
    const env = {
      CC: `${hostLlvm}/bin/clang`,
      CONDA_PREFIX: conda,
      JAVA_HOME: `${conda}/lib/jvm`,
      XTC: repository,
    };
    const { sh, sources, replay } = workshop({ ...OFFLINE, ...PROJECT }, env);
    const bazel = (words) => sh(`cd app; PATH=$PATH:$CONDA_PREFIX/bin; bazel --batch ${words}`);
    const common = `--noenable_bzlmod --override_repository=xtc="$XTC/bazel" \
    --override_repository=rules_cc=$PWD/../rules_cc \
    --override_repository=rules_java_builtin=$PWD/../rules_java`;
    const build = `build :ask -c opt ${common} --aspects=@xtc//:bitcode.bzl%bitcode`;
    onTestFinished(() => bazel(`clean --expunge ${common}`));
    const made = () => sh("cd app/bazel-bin; find . -name '*.bc' -o -name '*.bitcode.a' | sort");

    await bazel(build);
    expect([await sh("app/bazel-bin/ask"), await made()]).toEqual(["42", ""]);

    await bazel(`${build} --output_groups=bitcode`);
    const archives = ["ask", "base", "left", "right"].map(
      (name) => `app/bazel-bin/${name}.bitcode.a`,
    );
    expect(await sources(archives[1])).toEqual(["a/n.c", "b/n.c"]);
    expect(await sources(...archives)).toEqual(["a/n.c", "b/n.c", "left.c", "main.c", "right.cc"]);
    expect(await replay(...archives)).toBe("42");
    expect(await sh("xtc bitcode query app/bazel-bin/*.bitcode.a callers b")).toBe(
      "right.cc:3: right -> b",
    );
  },
);
