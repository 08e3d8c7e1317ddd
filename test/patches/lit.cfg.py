# Stands in for the lit configurations of clang and LLD, which need an LLVM source tree.
# lit.test.ts copies it beside the tests, and puts the tools under test first on PATH.
import shutil

import lit.formats

config.name = "patches"
config.test_format = lit.formats.ShTest()
config.suffixes = [".c", ".cpp", ".ll", ".s", ".S", ".test", ".yaml"]
config.excludes = ["Inputs"]

config.available_features.update(["mips", "mips-registered-target", "x86", "x86-registered-target"])
config.available_features.add(f"target={lit_config.params['triple']}")

# As upstream: tests see clang's own defaults, not those of the recipe.
config.environment["CLANG_NO_DEFAULT_CONFIG"] = "1"

clang = shutil.which("clang")
config.substitutions += [
    ("%{lib-dir}", lit_config.params["lib-dir"]),
    ("%clang_cc1", f"{clang} -cc1 -nostdsysteminc"),
    ("%clangxx", f"{clang} --driver-mode=g++"),
    ("%clang", clang),
]
