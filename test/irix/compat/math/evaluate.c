// Fills in each record's results. This is the program that is linked with the code under test.
#include "cases.h"

int main(void) {
  struct record record;
  for (int n = 0; read_record(&record); n++) {
    enum precision precision = (enum precision)record.precision;
    // Where long double is a double, its forms take half of the cases.
    if (precision == DOUBLE && sizeof(long double) == sizeof(double) && n % 2)
      precision = LONG_DOUBLE;
    long double out[2];
    record.error = call(&record, precision, out);
    record.out[0] = out[0];
    record.out[1] = out[1];
    write_record(record);
  }
  return 0;
}
