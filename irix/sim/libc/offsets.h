// Offsets in files. qemu-user cuts every argument and result of an n32 system call to 32 bits, so
// a far offset is reached in steps, and read from /proc.
#pragma once

#include <stdio.h>
#include <sys/types.h>

/// Whether a system call would lose part of this offset.
inline bool isFar(off_t offset) { return _MIPS_SIM == _ABIN32 && offset != int(offset); }

/// As fseeko and ftello.
int seekStream(FILE *stream, off_t offset, int origin);
off_t streamPosition(FILE *stream);
