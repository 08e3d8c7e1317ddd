#include "report.h"

void report_library(void) { report("library"); }
