// Directives of GNU as for MIPS. Each sample must give the same data and symbols with ours.
const DATA = ".half .hword .short .word .int .long .dword .quad .octa .2byte .4byte .8byte";
const aligned = (directive) => `.data; .byte 1; a: b: ${directive}; c: .byte 3`;
const inFunction = (text) => `.text; .globl f; .ent f; f: ${text}; nop; .end f`;
const SETTINGS =
  "at noat at=$3 macro nomacro reorder noreorder move nomove volatile novolatile bopt nobopt " +
  "autoextend noautoextend sym32 nosym32 noinsn32 nomips16 nomicromips hardfloat doublefloat " +
  "oddspreg gp=32 gp=64 gp=default mips0 mips2 mips3 mips4 arch=r4400 arch=r10000 arch=default";

export const samples = [
  ...DATA.split(" ").map((directive) => aligned(`${directive} 2, -3`)),
  ...[".float 1.5", ".single -0.1", ".double 1e100", ".align 3", ".p2align 3"].map(aligned),
  ...[".balign 8", '.ascii "ab"', '.asciiz "ab"', ".space 5", ".space 5, 7"].map(aligned),
  aligned(".repeat 3\n.half 4\n.endr"),
  aligned(".origin 12"),
  aligned(".globl a; .word 5"),
  ".data; .align 0; .byte 1; a: .word 2; .align 1; b: .word 3",
  ".data; .align 0; .byte 1; .data; a: .word 2",
  ".data; a: .word 1; b: .word 2; .space b - a; c: .word c - a",
  ...[".rdata", ".sdata"].map((section) => `${section}; .byte 1; a: .dword 2`),
  ...[".bss", ".sbss"].map((section) => `${section}; .space 3; a: .align 3; .space 8`),
  ".lcomm a, 1; .lcomm b, 4; .lcomm c, 2; .lcomm d, 24",
  ".comm a, 1; .comm b, 4; .comm c, 6; .comm d, 100; .comm e, 8, 32",
  ".extern a, 4; .data; b: .word 1",
  ".text; .globl f .text; f: nop",
  ".data; a: .word 1; .weakext a",
  ".text; .globl f; f: nop; .weakext g, f; .weakext h f",
  ".text; .ent f 2; f: nop; .aent g; g: nop; .end",
  ...[".frame $sp, 32, $31", ".mask 0x80000000, -8", ".fmask 0, 0", ".insn"].map(inFunction),
  ...[".livereg 0, 0", ".bgnb 1; .endb 1", ".verstamp 7 10", ".option pic2"].map(inFunction),
  ...SETTINGS.split(" ").map((setting) => inFunction(`.set push; .set ${setting}; .set pop`)),
  ..."arch=mips3 arch=mips4 arch=r5000 mips4 hardfloat doublefloat nooddspreg"
    .split(" ")
    .map((option) => `.module ${option}; ${inFunction("nop")}`),
  ".nan legacy; .abicalls; .gnu_attribute 4, 1; .data; a: .word 1",
];
