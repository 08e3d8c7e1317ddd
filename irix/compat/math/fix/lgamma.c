#include "../bits.h"

extern int signgam;

XTC_API double lgamma(double x) { return lgamma_r(x, &signgam); }
