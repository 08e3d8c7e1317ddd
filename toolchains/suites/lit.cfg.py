# Points the lit suite of libunwind, libc++abi or libc++ at a built toolchain. `xtc test-runtimes`
# copies this file into a folder named after each suite, and gives the parameters that it reads.
import os
import site

top = lit_config.params["top"]
source = os.path.join(top, "source")
suite = os.path.basename(os.path.dirname(__file__))
triple = lit_config.params["target_triple"]
installed = os.path.join(top, "toolchain", triple)

site.addsitedir(os.path.join(source, "libcxx", "utils"))
site.addsitedir(os.path.join(top, "suites"))
import journal
import libcxx.test.config
import libcxx.test.dsl
import libcxx.test.features
import libcxx.test.params
import lit.util

# lit would resolve the link to the source, whose real path may have a space.
lit.util.abs_path_preserve_drive = os.path.abspath

config.name = suite
config.test_source_root = os.path.join(source, suite, "test")
config.test_exec_root = os.path.join(top, suite)
config.test_format = journal.JournalledTest()
config.recursiveExpansionLimit = 10
config.host_triple = triple

# The driver finds the toolchain's own headers and libraries. The rest is as upstream has it.
support = f"-I {source}/libcxx/test/support"
compile_flags, link_flags = {
    "libcxx": (support, ""),
    "libcxxabi": (
        f"{support} -I {source}/libcxx/src -I {source}/libunwind/include"
        " -D_LIBCPP_ENABLE_CXX17_REMOVED_UNEXPECTED_FUNCTIONS",
        "",
    ),
    "libunwind": (f"-I {source}/libunwind/include -funwind-tables", "-Wl,--export-dynamic"),
}[suite]

config.substitutions += [
    ("%{flags}", lit_config.params["flags"]),
    ("%{compile_flags}", compile_flags),
    ("%{link_flags}", link_flags),
    ("%{exec}", f"/bin/sh {top}/suites/execute.sh %T"),
    ("%{include}", f"{source}/{suite}/include"),
    ("%{lib}", f"{installed}/lib"),
    ("%{module-dir}", f"{installed}/share/libc++/v1"),
    # There is no plugin for clang-tidy.
    ("%{test-tools-dir}", ""),
]

libcxx.test.config.configure(
    libcxx.test.params.DEFAULT_PARAMETERS,
    libcxx.test.features.DEFAULT_FEATURES,
    config,
    lit_config,
)

# Upstream's CMake tells lit how the library was hardened. Here the installed headers say.
for mode in ("none", "fast", "extensive", "debug"):
    condition = f"_LIBCPP_HARDENING_MODE == _LIBCPP_HARDENING_MODE_{mode.upper()}"
    program = f"#include <version>\nstatic_assert({condition});\nint main() {{}}\n"
    if libcxx.test.dsl.sourceBuilds(config, program):
        config.available_features.add(f"libcpp-hardening-mode={mode}")
        break
