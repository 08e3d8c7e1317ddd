// What C++ leaves in the bitcode of its classes and virtual calls.
#pragma once

#include "Program.h"
#include "llvm/IR/InstrTypes.h"
#include "llvm/IR/Module.h"

/// `capture` has clang test the class of each virtual call. Not every back end can compile such a
/// test, so this turns it into a note on the load of the table's address.
void noteClasses(llvm::Function &function);
void forgetClassTests(llvm::Module &module);

/// Fills in the slot and the owner of a call, if it is virtual. `unit` tells modules apart.
void describeVirtualCall(const llvm::CallBase &call, unsigned unit, Site &site);

/// Adds a table of virtual functions, or a type_info. It returns false for any other variable.
bool addClassData(const llvm::GlobalVariable &variable, unsigned unit, Program &program,
                  llvm::function_ref<int(const llvm::Constant *)> routineOf);
