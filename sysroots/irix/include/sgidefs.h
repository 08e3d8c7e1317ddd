/* Names for the MIPS ABIs and instruction sets, and integers of known width. */
#ifndef __IRIX_SGIDEFS_H
#define __IRIX_SGIDEFS_H

/* sourced (GCC). The compiler sets _MIPS_SIM and _MIPS_ISA to one of these. */
#ifndef _ABIO32
#define _ABIO32 1
#endif
#ifndef _ABIN32
#define _ABIN32 2
#endif
#ifndef _ABI64
#define _ABI64 3
#endif
#define _MIPS_SIM_ABI32 _ABIO32
#define _MIPS_SIM_NABI32 _ABIN32
#define _MIPS_SIM_ABI64 _ABI64

#ifndef _MIPS_ISA_MIPS1
#define _MIPS_ISA_MIPS1 1
#define _MIPS_ISA_MIPS2 2
#define _MIPS_ISA_MIPS3 3
#define _MIPS_ISA_MIPS4 4
#endif

#ifndef __ASSEMBLER__
typedef int __int32_t;
typedef unsigned int __uint32_t;
typedef __INT64_TYPE__ __int64_t;
typedef __UINT64_TYPE__ __uint64_t;
typedef __INTPTR_TYPE__ __psint_t;
typedef __UINTPTR_TYPE__ __psunsigned_t;
#endif

#endif
