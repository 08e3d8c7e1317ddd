/* The entry point of an IRIX executable. It defines and calls what SGI's crt1.o does, so either
   can stand in for the other. */

#include <sys/asm.h>

#define PTR_SIZE (_MIPS_SZPTR / 8)

/* Two-instruction offsets reach any slot of a large GOT. */
#define ADDRESS(reg, name) \
	lui reg, %got_hi(name); PTR_ADDU reg, reg, $gp; PTR_L reg, %got_lo(name)(reg)

/* An o32 callee may change $gp, so $s0 keeps it. */
#define CALL(name) \
	lui $25, %call_hi(name); PTR_ADDU $25, $25, $gp; PTR_L $25, %call_lo(name)($25); \
	jalr $25; move $gp, $16

	.abicalls

/* rld finds these three by name (RLD-22, RLD-23). */
	.comm __Argc, 4, 4
	.comm __Argv, PTR_SIZE, PTR_SIZE
	.comm __rld_obj_head, PTR_SIZE, PTR_SIZE

	.text
	.globl __start
	.type __start, @function
	.ent __start
__start:
	/* Nothing promises that $25 holds this address, so $gp comes from the program counter. */
	.set noreorder
	bal .Lhere
	nop
.Lhere:
#if _MIPS_SIM == _ABIO32
	.cpload $31
#else
	lui $gp, %hi(%neg(%gp_rel(.Lhere)))
	PTR_ADDIU $gp, $gp, %lo(%neg(%gp_rel(.Lhere)))
	PTR_ADDU $gp, $gp, $31
#endif
	.set reorder
	move $16, $gp

	/* The stack holds argc, the arguments, a null pointer and the environment, a word each. */
	PTR_L $4, 0($sp)
	PTR_ADDIU $5, $sp, PTR_SIZE
	PTR_SLL $6, $4, PTR_SCALESHIFT
	PTR_ADDU $6, $6, $5
	PTR_ADDIU $6, $6, PTR_SIZE
	ADDRESS($17, __Argc)
	ADDRESS($18, __Argv)
	ADDRESS($19, _environ)
	sw $4, 0($17)
	PTR_S $5, 0($18)
	/* rld has set the environment and run the constructors, which may have replaced it. */
	PTR_L $2, 0($19)
	bnez $2, 1f
	PTR_S $6, 0($19)
1:

	/* An aligned outermost frame, with room for o32's four argument slots. */
	li $2, -16
	and $sp, $sp, $2
	PTR_ADDIU $sp, $sp, -32
	move $fp, $0

	CALL(__istart)
	/* Empty in libc; libfpe replaces it to act on TRAP_FPE. */
	CALL(__readenv_sigfpe)

	lw $4, 0($17)
	PTR_L $5, 0($18)
	PTR_L $6, 0($19)
	CALL(main)
	move $4, $2
	CALL(exit)
	break
	.end __start
	.size __start, . - __start

/* Objects add code to .init, and crtn.o ends it with a return. */
	.section .init, "ax", @progbits
	.p2align 2
	.globl __istart
	.type __istart, @function
__istart:
	nop
