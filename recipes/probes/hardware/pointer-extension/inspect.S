// int is_extended(const void *pointer). Only n32 has registers that are wider than its pointers.
  .abicalls
  .globl is_extended
  .type is_extended, @function
is_extended:
#if _MIPS_SIM == _ABIN32
  sll $2, $4, 0
  xor $2, $2, $4
  sltiu $2, $2, 1
#else
  li $2, 1
#endif
  jr $31
