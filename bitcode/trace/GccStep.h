#pragma once

#include "Settings.h"

/// Runs cc1 or cc1plus as it was asked, then clang on the same source, and adds the bitcode to the
/// assembly that gcc is about to read. So it reaches the object whatever the assembler, the target
/// or the fate of the source. Returns the status of gcc's compiler.
int runGccStep(const Words &command, const Settings &settings);
