"""An aspect that gives the LLVM bitcode of C and C++ targets. The toolchain must be clang.

    bazel build //app --aspects=@xtc//:bitcode.bzl%bitcode --output_groups=bitcode

Each target that compiles something gets NAME.bitcode.a, an archive of its own modules.
`xtc bitcode` reads these. Bazel runs an action only for an output that is asked for, so without
the output group the aspect compiles nothing.
"""

BitcodeInfo = provider(
    doc = "The bitcode of a target and of all that it depends on.",
    fields = {"archives": "A depset of files, in which each dependency is once."},
)

_EDGES = ["deps", "implementation_deps", "dynamic_deps"]
_LANGUAGES = ["c", "cc", "cpp", "cxx", "c++", "C", "m", "mm"]

# These name files that the first compile has written.
_OUTPUT_FLAGS = ["-o", "-MF", "--serialize-diagnostics"]
_DROPPED = ["-MD", "-MMD", "-g0", "-gsplit-dwarf", "-flto", "-flto=full", "-flto=thin"]

def _without_outputs(words):
    return [
        word
        for at, word in enumerate(words)
        if word not in _OUTPUT_FLAGS + _DROPPED and (at == 0 or words[at - 1] not in _OUTPUT_FLAGS)
    ]

def _compiles_of(target):
    """By source, since Bazel may compile one both with and without -fPIC."""
    compiles = {}
    for action in target.actions:
        if action.mnemonic == "CppCompile" and "-c" in action.argv:
            source = action.argv[action.argv.index("-c") + 1]
            if source.rpartition(".")[2] in _LANGUAGES:
                compiles.setdefault(source, action)
    return compiles

def _module_of(ctx, name, action, headers, toolchain):
    module = ctx.actions.declare_file(name)
    ctx.actions.run(
        mnemonic = "XtcBitcode",
        progress_message = "Compiling %{output}",
        executable = action.argv[0],
        # The same stage as `xtc bitcode capture` has: before optimisation, with line tables.
        arguments = ["-gline-tables-only"] + _without_outputs(action.argv[1:]) +
                    ["-w", "-emit-llvm", "-Xclang", "-disable-llvm-passes", "-o", module.path],
        env = action.env,
        inputs = depset(transitive = [action.inputs, headers, toolchain.all_files]),
        outputs = [module],
    )
    return module

def _archive_of(target, ctx, compiles):
    toolchain = ctx.attr._cc_toolchain[cc_common.CcToolchainInfo]

    # An action does not list the headers that Bazel discovers for it.
    private = getattr(ctx.rule.attr, "implementation_deps", [])
    headers = depset(
        ctx.rule.files.srcs,
        transitive = [
            each[CcInfo].compilation_context.headers
            for each in [target] + private + getattr(ctx.rule.attr, "deps", [])
            if CcInfo in each
        ],
    )
    modules = [
        _module_of(ctx, "_bitcode/%s/%s.bc" % (ctx.label.name, source), action, headers, toolchain)
        for source, action in compiles.items()
    ]
    archive = ctx.actions.declare_file(ctx.label.name + ".bitcode.a")
    ctx.actions.run(
        mnemonic = "XtcArchive",
        progress_message = "Archiving %{output}",
        executable = toolchain.ar_executable,
        # q keeps members of one name apart, and S spares ar the reading of bitcode.
        arguments = [ctx.actions.args().add("qcS").add(archive).add_all(modules)],
        inputs = depset(modules, transitive = [toolchain.all_files]),
        outputs = [archive],
    )
    return archive

def _bitcode(target, ctx):
    compiles = _compiles_of(target)
    archives = depset(
        [_archive_of(target, ctx, compiles)] if compiles else [],
        transitive = [
            each[BitcodeInfo].archives
            for edge in _EDGES
            for each in getattr(ctx.rule.attr, edge, [])
            if BitcodeInfo in each
        ],
    )
    return [BitcodeInfo(archives = archives), OutputGroupInfo(bitcode = archives)]

bitcode = aspect(
    doc = "Adds the output group `bitcode` to a target.",
    implementation = _bitcode,
    attr_aspects = _EDGES,
    attrs = {"_cc_toolchain": attr.label(default = "@bazel_tools//tools/cpp:current_cc_toolchain")},
)
