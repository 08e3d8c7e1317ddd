// Every macro that GNU as has for MIPS II to IV, with each form of its operands.
//
// A case finds values in $4 and $5, and in $6 the address of the middle of `memory`. $f4 and $f6
// hold doubles. The label `taken` follows it, and `near` and `late` name other memory.

const words = (text) => text.split(" ");
const cross = (first, ...rest) =>
  rest.length === 0 ? first : first.flatMap((a) => cross(...rest).map((b) => `${a}${b}`));

const CONSTANTS = words(
  "0 1 2 -1 -2 31 32 33 63 0x7fff 0x8000 0x8001 -0x7fff -0x8000 -0x8001 0xffff 0x10000 0x12345 " +
    "0x7fffffff 0x80000000 -0x80000000 0xffff8000 0xffffffff 0x100000000 0x123456789abcdef0 " +
    "0xffff00000000 0x7fffffffffffffff 0x8000000000000000 0xffffffff7fffffff",
);
const OPERANDS = [
  ...words("$2,$4,$5 $4,$4,$5 $5,$4,$5 $4,$5 $2,$4,$4 $2,$0,$5 $2,$4,$0 $0,$4,$5"),
  ...cross(words("$2,$4, $4,"), CONSTANTS),
  ...cross(["$2,$0,"], words("0 1 -1 0x12345")),
];
const COMPARED = [...words("$4,$5 $4,$0 $0,$5 $0,$0"), ...cross(["$4,"], CONSTANTS)];
const ADDRESSES = words(
  "($6) 8($6) -16($6) 0x7ff8($6) 0x8000($6) -0x8008($6) 0x12340($6) (4+4)($6) (1<<3)-16($6) " +
    "near near+8 late late-8 local local+16 hidden+8 near+0x7ff8 (near+8)",
);
const UNALIGNED = words("1($6) 0x7ffd($6) 0x7fff($6) -0x8001($6) near+3 late+1 local+5");
const BASED = words("$6,($6) $6,8($6) $6,0x8000($6)");
const REALS = words("0 1 1.0 -1.5 -0.0 0.1 3.141592653589793 1e10 -1e-30 65537");

const each = (names, forms) => cross(words(names), [" "], forms);
const BINARY = "add addu sub subu sll srl sra rol ror mul mulo mulou div divu rem remu addi addiu";

/** `isWord` cases get values that are sign-extended from 32 bits, as those instructions need. */
export const cases = [
  ...[
    ...each(BINARY, OPERANDS),
    ...each("abs neg negu", words("$2,$4 $4,$4 $4")),
    ...each("ush", cross(["$4,"], UNALIGNED)),
  ].map((text) => ({ text, isWord: true })),
  ...[
    ...each(BINARY.replaceAll(/\w+/g, "d$&"), OPERANDS),
    ...each("and or xor nor andi ori xori slti sltiu dsll32 dsrl32 dsra32", OPERANDS),
    ...each("seq sne slt sltu sle sleu sgt sgtu sge sgeu", OPERANDS),
    ...each("dabs dneg dnegu not move", words("$2,$4 $4,$4 $4")),
    ...each("li dli", cross(["$2,"], [...CONSTANTS, "late-near", "%lo(0x12345)"])),
    ...each("teq tne tge tgeu tlt tltu", COMPARED),
    ...each(
      cross(words("beq bne blt ble bgt bge bltu bleu bgtu bgeu"), ["", "l"]).join(" "),
      cross(COMPARED, [",taken"]),
    ),
    ...each("beqz bnez beqzl bnezl", ["$4,taken"]),
    ...each("b j", ["taken"]),
    ...each("la dla", [...cross(["$2,"], ADDRESSES), ...BASED, "$2,near+0x12340"]),
    "li $4,8; la $4,near($4)",
    ...each("lb lbu lh lhu lw lwu ld ll lld", [...cross(["$2,"], ADDRESSES), ...BASED]),
    ...each("sb sh sw sd", cross(["$4,"], ADDRESSES)),
    ...each(
      "lwl lwr ldl ldr swl swr sdl sdr lcache flush scache invalidate",
      cross(["$4,"], UNALIGNED),
    ),
    ...each("ulh ulhu ulw uld", [...cross(["$2,"], UNALIGNED), ...BASED]),
    ...each("usw usd", cross(["$4,"], UNALIGNED)),
    ...each("l.s l.d s.s s.d lwc1 ldc1 swc1 sdc1", cross(["$f4,"], ADDRESSES)),
    ...each("lwc1 swc1 l.s s.s", ["$f5,8($6)"]),
    ...each("mtc1 mfc1", ["$4,$f5"]),
    ...each("li.s li.d", cross(words("$2, $f4,"), REALS)),
    ...each("add.d sub.d mul.d div.d add.s neg.d abs.d", words("$f4,$f6 $f4")),
    ...each("trunc.w.d trunc.w.s", ["$f4,$f6,$3"]),
    ...each("jal", words("leaf late_leaf local_leaf $2,late_link")),
    "la $25,late_leaf; jal $25; nop",
    "la $3,late_link; jal $2,$3; nop",
    "c.lt.d $f4,$f6; nop; bc1t taken",
  ].map((text) => ({ text })),
];

/**
 * GNU as takes "greater than the largest unsigned number" to be always true, and without $at it
 * overwrites the base of an address that it still needs. Ours never branches, and refuses.
 */
export const isWrongInGnu = ({ text, mode }) =>
  /^b(gt|le)ul? \$4,-1,/.test(text) ||
  (mode === ".set noat" && /la \$(\d),(near|0x8000)\(\$\1/.test(text));
