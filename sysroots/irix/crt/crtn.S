/* Ends __istart, which crt1.o begins. It has no frame: a piece that calls saves $31 itself. */

	.abicalls
	.section .init, "ax", @progbits
	.p2align 2
	jr $31
