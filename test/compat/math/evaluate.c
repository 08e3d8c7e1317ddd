// Fills in each record's results. This is the program that is linked with the code under test.
#include "cases.h"

int main(void) {
  struct record record;
  while (read_record(&record)) {
    long double out[2];
    record.error = call(&record, (enum precision)record.precision, out);
    record.out[0] = out[0];
    record.out[1] = out[1];
    write_record(record);
  }
  return 0;
}
