#include "report.h"

void report_library(void);

int main(void) {
  report("program");
  report_library();
  return 0;
}
