/* Macros for assembly that is to work in all three ABIs. */
#ifndef __IRIX_SYS_ASM_H
#define __IRIX_SYS_ASM_H

#include <sgidefs.h>

/* The names are those that MIPS assembly in other people's software uses. */
/* clang-format off */

/* A function that calls no other, one that does, a further entry point, and the end of each. */
#define LEAF(name) NESTED(name, 0, $31)
#define NESTED(name, frame_size, link) \
  .globl name; .align 2; .ent name; name: .frame $29, frame_size, link
#define XLEAF(name) .globl name; .aent name; name:
#define XNESTED(name) XLEAF(name)
#define END(name) .end name

#define EXPORT(name) .globl name; name:
#define IMPORT(name, size) .extern name, size
#define ABS(name, value) .globl name; name = value
#define BSS(name, size) .comm name, size
#define LBSS(name, size) .lcomm name, size

/* A register's size, the stack's alignment, and the slots that a caller leaves for arguments. */
#if _MIPS_SIM == _ABIO32
#define SZREG 4
#define REG_L lw
#define REG_S sw
#define ALSZ 7
#define NARGSAVE 4
#else
#define SZREG 8
#define REG_L ld
#define REG_S sd
#define ALSZ 15
#define NARGSAVE 0
#endif
#define ALMASK ~ALSZ

/* Each ABI sets up $gp in its own way, and the other's macros do nothing. */
#if _MIPS_SIM == _ABIO32
#define SETUP_GP .set push; .set noreorder; .cpload $25; .set pop
#define SETUP_GPX(spare) \
  .set push; .set noreorder; move spare, $31; bal 90f; nop; 90: .cpload $31; move $31, spare; .set pop
#define SAVE_GP(offset) .cprestore offset
#define SETUP_GP64(save, name)
#define SETUP_GPX64(save, spare)
#define RESTORE_GP64
#define USE_ALT_CP(reg)
#else
#define SETUP_GP
#define SETUP_GPX(spare)
#define SAVE_GP(offset)
#define SETUP_GP64(save, name) .cpsetup $25, save, name
#define SETUP_GPX64(save, spare) \
  .set push; .set noreorder; move spare, $31; bal 90f; nop; 90: .cpsetup $31, save, 90b; \
  move $31, spare; .set pop
#define RESTORE_GP64 .cpreturn
#define USE_ALT_CP(reg) .cplocal reg
#endif

/* Instructions for an int, a long and a pointer. */
#define INT_ADD add
#define INT_ADDI addi
#define INT_ADDU addu
#define INT_ADDIU addiu
#define INT_SUB sub
#define INT_SUBU subu
#define INT_SLL sll
#define INT_SLLV sllv
#define INT_SRL srl
#define INT_SRLV srlv
#define INT_SRA sra
#define INT_SRAV srav
#define INT_L lw
#define INT_S sw
#define INT_LL ll
#define INT_SC sc

#if _MIPS_SZPTR == 32
#define LA la
#define PTR_WORD .word
#define PTR_SCALESHIFT 2
#define LONG_ADD add
#define LONG_ADDI addi
#define LONG_ADDU addu
#define LONG_ADDIU addiu
#define LONG_SUB sub
#define LONG_SUBU subu
#define LONG_SLL sll
#define LONG_SLLV sllv
#define LONG_SRL srl
#define LONG_SRLV srlv
#define LONG_SRA sra
#define LONG_SRAV srav
#define LONG_L lw
#define LONG_S sw
#define LONG_LL ll
#define LONG_SC sc
#define PTR_ADD add
#define PTR_ADDI addi
#define PTR_ADDU addu
#define PTR_ADDIU addiu
#define PTR_SUB sub
#define PTR_SUBU subu
#define PTR_SLL sll
#define PTR_SLLV sllv
#define PTR_SRL srl
#define PTR_SRLV srlv
#define PTR_SRA sra
#define PTR_SRAV srav
#define PTR_L lw
#define PTR_S sw
#define PTR_LL ll
#define PTR_SC sc
#else
#define LA dla
#define PTR_WORD .dword
#define PTR_SCALESHIFT 3
#define LONG_ADD dadd
#define LONG_ADDI daddi
#define LONG_ADDU daddu
#define LONG_ADDIU daddiu
#define LONG_SUB dsub
#define LONG_SUBU dsubu
#define LONG_SLL dsll
#define LONG_SLLV dsllv
#define LONG_SRL dsrl
#define LONG_SRLV dsrlv
#define LONG_SRA dsra
#define LONG_SRAV dsrav
#define LONG_L ld
#define LONG_S sd
#define LONG_LL lld
#define LONG_SC scd
#define PTR_ADD dadd
#define PTR_ADDI daddi
#define PTR_ADDU daddu
#define PTR_ADDIU daddiu
#define PTR_SUB dsub
#define PTR_SUBU dsubu
#define PTR_SLL dsll
#define PTR_SLLV dsllv
#define PTR_SRL dsrl
#define PTR_SRLV dsrlv
#define PTR_SRA dsra
#define PTR_SRAV dsrav
#define PTR_L ld
#define PTR_S sd
#define PTR_LL lld
#define PTR_SC scd
#endif
/* clang-format on */

#endif
