// What the rest of the simulator asks of the loader.
#pragma once

/// Maps and links a program, and returns its entry point. A failure ends the process.
void *loadProgram(const char *path, const char *name);
void runInitialisers();
void runFinalisers();

/// The absolute path of the program.
const char *programPath();

/// What libc would be bound to under that name.
void *findGlobal(const char *name);

/// Whether libpthread.so has been loaded.
extern bool threadsLoaded;

enum class FileKind { Foreign, OtherAbi, Runnable };
/// Whether `path` is a MIPS program for this simulator, for another, or something of the host's.
FileKind classifyProgram(const char *path);

/// If a file is being loaded, says which: the fault that is ending the process is its doing.
bool explainFault();

/// If a file has instructions that its ISA lacks, says which.
void explainIllegalInstruction();
