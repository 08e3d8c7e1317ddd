// Scripts may depend on these codes, so a released one keeps its name and its meaning.
// `npm run generate` makes docs/symptoms.md of this table. The program imports only its type.

export const ERROR_CODES = {
  "Commands and files": {
    "bad-usage": {
      meaning: "An option or an argument is missing, malformed, or does not go with another.",
      cure: "Add `--help` to the command to see its usage.",
    },
    "unknown-name": {
      meaning: "No recipe, port, sysroot, series, pass, variable, rule or function has that name.",
      cure: "Take the nearest name, which the hint gives. Your own recipe or port needs its path, such as `mine.yaml`.",
    },
    "no-such-file": {
      meaning:
        "A path leads to nothing, or to the wrong kind of thing, such as a folder in place of a file.",
      cure: "Correct the path. One in a YAML file is relative to that file.",
    },
    "wrong-kind-of-file": {
      meaning:
        "The file exists, but the command cannot use that kind, as when `run` is given a library.",
      cure: "Give the kind of file that the message asks for.",
    },
    "bad-binary": {
      meaning: "A file is not ELF or PE, is cut short, or is past a limit.",
      cure: "Link it again, or copy it again in binary mode.",
    },
    "bad-yaml": {
      meaning: "A YAML file cannot be parsed.",
      cure: "Correct the line that is named. Text from a web page often has a no-break space or a code fence.",
    },
    "bad-setting": {
      meaning:
        "A key or a value of a recipe, a port, a probe or `xtc.yaml` is wrong, or the file is of a later version.",
      cure: "Correct the line that is named. The files in `schemas/` let an editor check as you type.",
    },
    "bad-variable": {
      meaning: "An environment variable has a value that xtc cannot read.",
      cure: "Unset it, or set it as the hint shows.",
    },
    "not-utf8": {
      meaning: "An argument, a folder's name or a text file is not UTF-8.",
      cure: "Rename the file or make a link to it. Save a text file as UTF-8.",
    },
    "unsafe-path": {
      meaning: "A path has a character that CMake, a loader or a remote shell would misread.",
      cure: "Choose a name without that character.",
    },
    "too-large": {
      meaning: "An input is past one of xtc's size limits.",
      cure: "Split it, or leave out what is not needed. The message gives the limit.",
    },
    "bad-output": {
      meaning: "No file can be written under that name.",
      cure: "Name a file, with the right suffix, in a folder that exists.",
    },
    "output-on-input": {
      meaning: "The output would overwrite something that the command reads.",
      cure: "Give another path. Nothing has been changed.",
    },
    "in-the-way": {
      meaning: "Something of yours is where xtc has to write.",
      cure: "Move it away, or correct its permissions.",
    },
    "name-clash": {
      meaning: "Two files or two ports would have the same name.",
      cure: "Rename one, or keep them apart.",
    },
    "not-offered": {
      meaning:
        "The recipe or the port does not have what the command needs, such as a simulator or a test.",
      cure: "Add the key that the hint names, or use another recipe.",
    },
    "no-permission": {
      meaning: "This account may not read or write a path.",
      cure: "Correct its permissions. `XTC_HOME` says where xtc keeps its state.",
    },
    "disk-full": {
      meaning: "A disk is full, here or on the host.",
      cure: "`xtc clean` frees the store. `TMPDIR`, `XTC_HOME` and a host's `workdir` name other places.",
    },
    "system-error": {
      meaning: "The operating system refused a call for another reason.",
      cure: "The message names the call and the path.",
    },
    interrupted: {
      meaning: "A signal, such as Ctrl-C, stopped xtc.",
      cure: "Run the command again. A build goes on from where it stopped.",
    },
    internal: {
      meaning: "xtc has a bug.",
      cure: "Report it, with the stack trace and the command.",
    },
  },
  Building: {
    "missing-tool": {
      meaning: "This machine lacks a program or a library.",
      cure: "Run the command in the hint, which is usually `xtc doctor RECIPE --install`.",
    },
    "install-failed": {
      meaning: "apt could not install a package.",
      cure: "Read apt's message. It needs root or sudo, and Debian 12's packages.",
    },
    "download-failed": {
      meaning: "No mirror gave a source.",
      cure: "Check the network and `HTTPS_PROXY`, or fetch the archive yourself and pass `--archive FILE`.",
    },
    "wrong-archive": {
      meaning: "An archive does not have the digest or the folders that the recipe states.",
      cure: "Get the release that the recipe names, or correct its `sha256`, `root` and `paths`.",
    },
    "patch-rejected": {
      meaning: "A patch does not apply.",
      cure: "`xtc patch edit` stops at that patch, and lets you [mend it](patches.md#a-patch-that-does-not-apply).",
    },
    "command-failed": {
      meaning: "A compiler, a script or another tool failed.",
      cure: "The message has its first error, and the log that it names has the rest.",
    },
    "out-of-memory": {
      meaning: "A process was killed, which usually means that memory ran out.",
      cure: "Give a lower `--jobs`.",
    },
    "bad-install": {
      meaning:
        "A component or a port installed nothing, or installed something in the wrong place.",
      cure: "Make it fill `${out}`, or for a port `${destdir}${prefix}`.",
    },
    "input-changed": {
      meaning: "A file or a recipe changed while the build was using it.",
      cure: "Run the command again. A step that writes to its own input must work on a copy.",
    },
    "store-busy": {
      meaning: "`xtc clean` found another xtc at work.",
      cure: "Try again when that one has finished.",
    },
    "bad-shared-step": {
      meaning: "A step in a shared folder could not be read or written.",
      cure: "Check the folder. `--cache-to` replaces a damaged step.",
    },
    "not-built": {
      meaning: "The toolchain has not been built.",
      cure: "Run `xtc build` with the same recipe and the same `--set`, `--sysroot` and `--from-source`.",
    },
    "damaged-toolchain": {
      meaning: "Files of the toolchain are missing or changed, and the store cannot supply them.",
      cure: "Run `xtc build`. If it happens again, run `xtc store check` and suspect the disk.",
    },
    "no-fitting-toolchain": {
      meaning: "No built toolchain has the ABI and the loader of a file.",
      cure: "Build one that does, or leave out `--target`.",
    },
    "bad-record": {
      meaning: "A record of xtc's is damaged, or a later release wrote it.",
      cure: "Update xtc, or do as the hint says to make the record again.",
    },
    "lock-mismatch": {
      meaning: "The lock file lacks this toolchain, or has other inputs for it.",
      cure: "Put the inputs back, or accept them with `xtc lock`.",
    },
    "migration-failed": {
      meaning: "Sysroots or work trees could not be moved out of the cache.",
      cure: "Make room in [the data folder](building.md#the-data-folder). Nothing has been lost.",
    },
    "port-needed": {
      meaning: "Another installed port needs the one that you are removing.",
      cure: "Remove that one first.",
    },
    "port-left-out": {
      meaning:
        "An installed port could not be built again, or fails the check, and is out of the toolchain.",
      cure: "Mend it and run `xtc build`, or remove it with `xtc port NAME --remove`.",
    },
  },
  "Patches and sysroots": {
    "no-work-tree": {
      meaning: "The series has no work tree.",
      cure: "Make one with `xtc patch edit`.",
    },
    "unsaved-work": {
      meaning: "A work tree has changes that are in no patch file.",
      cure: "Run `xtc patch save`.",
    },
    "stale-work-tree": {
      meaning: "The patches changed beneath a work tree that has changes of its own.",
      cure: "Run the commands in the hint, which carry your changes over.",
    },
    "cannot-save": {
      meaning: "The work tree's commits cannot become patch files as they are.",
      cure: "Commit everything, finish any rebase, and give the recipe [a folder for your patches](patches.md#your-own-patches).",
    },
    "sysroot-exists": {
      meaning: "A different sysroot has that name.",
      cure: "Choose another name, or add `--replace`.",
    },
    "incomplete-sysroot": {
      meaning: "The tree lacks IRIX's development headers, or the libraries of the ABI.",
      cure: "Install [the development products](own-sysroot.md) on the machine, or use the open sysroot.",
    },
    "bad-tar": {
      meaning: "A tar file is damaged, or has an entry that leads out of the tree.",
      cure: "Pack it again from the folder that holds `usr`.",
    },
    "vendor-files": {
      meaning: "The package would hold the files of a pulled sysroot.",
      cure: "Add `--include-sysroot` only if you may pass them on.",
    },
  },
  "Running programs": {
    "unknown-host": {
      meaning: "The name is no host and no address.",
      cure: "Add a `Host` to `~/.ssh/config` or a host to `xtc.yaml`, or write `USER@HOST`.",
    },
    "wrong-host": {
      meaning: "The host cannot do what was asked, as when its processor lacks the program's ISA.",
      cure: "Use the build that the message names, or another host.",
    },
    "cannot-start": {
      meaning: "An emulator, a launcher or a compiler did not start.",
      cure: "Run `xtc doctor --host HOST`, and check the paths in `xtc.yaml`.",
    },
    "missing-library": {
      meaning: "A library that a program needs was not found.",
      cure: "Put it beside the program, or name its folder with `-L`.",
    },
    "suite-failed": {
      meaning: "A port's suite has a failure that the port does not list, or too few tests passed.",
      cure: "Read the log, or open `xtc port NAME --test --shell`. [Ports](ports.md#suites) says how to list a failure.",
    },
    "nothing-ran": {
      meaning: "No probe or test ran, so nothing was shown.",
      cure: "Widen `--only`, choose a host that can run the programs, or turn the port's tests on.",
    },
    "ssh-config": {
      meaning: "`~/.ssh/config` has a line that ssh rejects or that xtc cannot follow.",
      cure: "Correct it until `ssh -G HOST` works. [Connecting](ssh.md) lists what xtc applies.",
    },
    "ssh-unreachable": {
      meaning: "No SSH server answered.",
      cure: "Check that the machine is up, that its sshd has SSH 2, and the `HostName` and `Port`.",
    },
    "ssh-algorithm": {
      meaning: "The server has only algorithms that are turned off.",
      cure: "Set `legacy: true` for the host in `xtc.yaml`.",
    },
    "ssh-host-key": {
      meaning: "The server's key is unknown, changed or revoked, or could not be checked.",
      cure: "Run xtc once at a terminal to accept a new key. Find out why a key has changed before you trust it.",
    },
    "ssh-login": {
      meaning: "The server accepted no key or password.",
      cure: "The hint says why each one failed. Check `User`, `IdentityFile` and the account's `authorized_keys`.",
    },
    "ssh-lost": {
      meaning: "The connection ended during a command.",
      cure: "Try again. Nothing is known of that command's result.",
    },
    "remote-failed": {
      meaning: "A command of xtc's failed on the host.",
      cure: "Run `xtc doctor --host HOST`. A start-up file such as `.cshrc` must not read input or exit.",
    },
    "transfer-failed": {
      meaning: "A file changed or was damaged on its way.",
      cure: "Try again once nothing is writing to it.",
    },
    "stray-output": {
      meaning: "The program wrote outside the places that the run was given.",
      cure: "Name that folder with `--with`.",
    },
  },
  Bitcode: {
    "cannot-trace": {
      meaning: "ptrace is not available here.",
      cure: "Use an xtc compiler that embeds bitcode by itself: `xtc env RECIPE --bitcode`.",
    },
    "bad-bitcode": {
      meaning: "The files hold no bitcode, or hold some that cannot be read or merged.",
      cure: "Build them again, from a clean tree, under `xtc bitcode capture`.",
    },
  },
} as const;

type Groups = typeof ERROR_CODES;

export type ErrorCode = { [Group in keyof Groups]: keyof Groups[Group] }[keyof Groups];
