# The float and long double forms of the maths functions, each an archive member of its own that
# calls the double form. The parent project picks up the written sources, here and in fix/ and fill/.

function(write_form archive suffix shape name)
  set(source "${CMAKE_CURRENT_BINARY_DIR}/${name}${suffix}-${shape}.c")
  set(text "#include \"forward.h\"\n${shape}(${name})\n")
  if(suffix STREQUAL "f")
    string(PREPEND text "#define FLOAT_FORM\n")
  endif()
  file(CONFIGURE OUTPUT "${source}" CONTENT "${text}")
  target_sources(${archive} PRIVATE "${source}")
endfunction()

# forms(SHAPE [FIX names] [FILL names] [LONG_ONLY names]), where SHAPE is a macro of forward.h.
#
# The keyword says where the float form goes; LONG_ONLY is for one that libm gets right or that has
# its own source. The long double form is written only where that type is a double.
function(forms shape)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FIX;FILL;LONG_ONLY")
  foreach(name IN LISTS arg_FIX)
    write_form(xtcfix f ${shape} ${name})
  endforeach()
  foreach(name IN LISTS arg_FILL)
    write_form(xtcfill f ${shape} ${name})
  endforeach()
  if(NOT HAS_PAIRS)
    foreach(name IN LISTS arg_FIX arg_FILL arg_LONG_ONLY)
      write_form(xtcfix l ${shape} ${name})
    endforeach()
  endif()
endfunction()

forms(UNARY
  FIX atanh ceil cos erfc expm1 floor lgamma logb nearbyint rint sin tan trunc
  FILL acosh asinh cbrt erf exp10 exp2 log2 round roundeven tgamma
  LONG_ONLY acos asin atan cosh exp fabs log log10 log1p sinh sqrt tanh gamma j0 j1 y0 y1)
forms(BINARY
  FIX atan2 fmod hypot pow remainder
  FILL fdim fmax fmin
  LONG_ONLY copysign nextafter scalb)
forms(TERNARY LONG_ONLY fma)
forms(TO_INT FIX ilogb LONG_ONLY finite isnan)
forms(TO_LONG FILL lrint lround)
forms(TO_LONG_LONG FILL llrint llround)
forms(WITH_INT FILL ldexp scalbn)
forms(WITH_LONG FILL scalbln)
forms(WITH_LONG_DOUBLE LONG_ONLY nexttoward)
forms(INT_OUT FIX frexp)
forms(REENTRANT FIX lgamma)
forms(ORDER_FIRST LONG_ONLY jn yn)
forms(FROM_STRING FILL nan)
forms(QUOTIENT FILL remquo)
forms(REAL_OUT FIX modf)
forms(TWO_OUT FILL sincos)
forms(COMPLEX
  FIX cacos cacosh casin casinh catan catanh ccos ccosh cexp clog conj cproj csin csinh csqrt ctan ctanh)
forms(COMPLEX_BINARY FIX cpow)
forms(COMPLEX_TO_REAL FIX cabs carg cimag creal)

# The complex functions are compiled a second time for a pair of doubles.
if(HAS_PAIRS)
  foreach(name cexp clog complex-arcsine complex-arctangent complex-parts complex-polar
               complex-trigonometry cpow csqrt)
    set(source "${CMAKE_CURRENT_BINARY_DIR}/${name}-long.c")
    file(CONFIGURE OUTPUT "${source}" CONTENT "#define LONG_FORM\n#include \"fix/${name}.c\"\n")
    target_sources(xtcfix PRIVATE "${source}")
  endforeach()
endif()

target_include_directories(xtcfix PRIVATE .)
target_include_directories(xtcfill PRIVATE .)

# For MIPS IV clang forms madd.d even under -ffp-contract=off, and an R8000 fuses it: see wide.h.
if(CMAKE_SYSTEM_NAME STREQUAL "IRIX")
  target_compile_options(xtcfix PRIVATE -mno-madd4)
  target_compile_options(xtcfill PRIVATE -mno-madd4)
endif()
