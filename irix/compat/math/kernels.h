// What the public functions are built from. The names are private, so that a function behaves the
// same whichever others the program or libm defines.
#pragma once

#include "bits.h"
#include "wide.h"

// Set errno, raise the matching flag, and return a NaN or an infinity of that sign.
double __xtc_domain_error(void);
double __xtc_pole_error(double sign);

// Returns a whole number as an integer, or reports a domain error if it is outside [-limit, limit).
long long __xtc_to_integer(double whole, double limit);

// x * 2^n, rounded once. Sets ERANGE on overflow, and on underflow to zero.
double __xtc_scale(double x, long n);

// |x| modulo |y| and the quotient's low bits, for finite x and non-zero y.
double __xtc_modulo(double x, double y, unsigned *quotient);

// e^x = result * 2^*exponent, to about 59 bits. Beyond 1500 either way, x counts as 1500.
wide __xtc_exp(wide x, int *exponent);

// factor * e^x for a finite factor, with no overflow or underflow on the way.
double __xtc_exp_times(wide x, double factor);

// The logarithm of a positive, finite x, to about 67 bits.
wide __xtc_log(wide x);

// For a finite x, stores r in about [-pi/4, pi/4] and returns n, where x = n pi/2 + r modulo 2 pi.
unsigned __xtc_reduce_angle(double x, wide *r);

// sin(n pi/2 + r), for such an n and r.
wide __xtc_sin(unsigned n, wide r);

// log |gamma(x)| and gamma's sign, for |x| < 2^900 that is not a pole.
wide __xtc_log_gamma(double x, int *sign);

static inline int is_gamma_pole(double x) { return x <= 0 && toward_zero(x) == x; }
