// xtc-trace build FOLDER COMMAND...      runs a build
// xtc-trace gcc-step FOLDER COMMAND...   is what the first puts in the place of gcc's compiler

#include "GccStep.h"
#include "Tracer.h"
#include <cstdio>

int main(int argc, char **argv) {
  if (argc < 4) {
    fputs("This program is a part of `xtc bitcode capture`.\n", stderr);
    return 2;
  }
  const Settings settings(argv[2]);
  const Words command(argv + 3, argv + argc);
  const bool isBuild = argv[1] == std::string_view("build");
  endLike(isBuild ? trace(command, settings) : runGccStep(command, settings));
}
