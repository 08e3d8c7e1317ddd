# Stands in for the lit configurations of clang and LLD, which need an LLVM build tree.
# lit.test.ts copies it beside the tests, and puts the tools under test first on PATH.
import lit.formats

config.name = "patches"
config.test_format = lit.formats.ShTest()
config.suffixes = [".c", ".cpp", ".ll", ".s", ".S", ".test", ".yaml"]
config.excludes = ["Inputs"]

config.available_features.update(["mips", "mips-registered-target", "x86", "x86-registered-target"])

# As upstream: tests see clang's own defaults, not those of the recipe.
config.environment["CLANG_NO_DEFAULT_CONFIG"] = "1"

config.substitutions += [
    ("%clang_cc1", "clang -cc1 -nostdsysteminc"),
    ("%clangxx", "clang --driver-mode=g++"),
    ("%clang", "clang"),
]
