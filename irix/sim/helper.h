// A toolchain's runner starts the simulator without xtc, and names xtc for when things go wrong.
#pragma once

/// The path of xtc, or null if xtc itself has started this run and reads rld's log.
extern const char *xtcPath;

/// From here until `keepProgram`, a failure starts the whole run again under xtc.
void offerToXtc(const char *path, char **arguments);
void keepProgram();

/// If the run is still on offer, xtc takes over. It can choose another toolchain, mend this one,
/// or say what is wrong with the file.
void handOverToXtc();
