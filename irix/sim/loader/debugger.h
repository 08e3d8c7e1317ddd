// gdb learns of a program's libraries from a list in the form that Linux's loader keeps.
#pragma once

/// Whether `xtc debug` has started this run.
extern bool isDebugged;

void *listForDebugger();

/// Brings the list up to date with the loader's own, and passes the place where gdb waits for that.
void tellDebugger();
