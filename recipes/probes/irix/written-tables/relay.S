/* Calls its argument. Its FDE has an absolute address, as those of libffi do. */
#include <sys/asm.h>

	.abicalls
	.globl	relay
	.type	relay, @function
relay:
.Lstart:
	PTR_ADDIU $sp, $sp, -32
	REG_S	$31, 16($sp)
	move	$25, $4
	jalr	$25
	REG_L	$31, 16($sp)
	PTR_ADDIU $sp, $sp, 32
	jr	$31
.Lend:

	.section .eh_frame, "a", @progbits
.Lcie:
	.4byte	12, 0
	.byte	1, 0, 1, 0x7c, 31	/* No augmentation; steps of -4 bytes; the return address. */
	.byte	0x0c, 29, 0		/* The frame starts at $sp. */
	.4byte	2f - 1f
1:	.4byte	1b - .Lcie
#if _MIPS_SZPTR == 64
	.8byte	.Lstart, .Lend - .Lstart
#else
	.4byte	.Lstart, .Lend - .Lstart
#endif
	.byte	0x0e, 32, 0x80 + 31, 4	/* It has 32 bytes, with $31 in their middle. */
2:
