#pragma once

#include "Contents.h"
#include "Program.h"

/// Reads the modules of a program, and of its libraries, in the order in which a loader would.
void summarise(llvm::ArrayRef<Piece> pieces, Program &program);
