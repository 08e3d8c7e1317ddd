#pragma once

/// The flags of open, from IRIX's numbers.
int hostOpenFlags(int irix);
