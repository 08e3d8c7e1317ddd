// What is done about each program that the build starts.
#pragma once

#include "Launch.h"
#include "Settings.h"

/// Changes the launch, if it is one that bears on bitcode. Returns whether to go on watching it.
bool adjust(Launch launch, const Settings &settings);
