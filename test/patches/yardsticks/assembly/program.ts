// Turns cases into functions that main.c can run, each on a line of its own.

function frame({ abi }) {
  const [save, load] = abi === "o32" ? ["sw", "lw"] : ["sd", "ld"];
  const [add, pointer] = abi === "n64" ? ["daddiu", ".dword"] : ["addiu", ".word"];
  const getGp = abi === "o32" ? ".cpload $25; SP; .cprestore 16" : "SP; .cpsetup $25, 16, \\name";
  const registers = [2, 3, 4, 5, 6];
  const move = (op) => registers.map((n, index) => `${op} $${n}, ${8 * index}($16)`).join("; ");
  const moveReals = (op) => `${op} $f4, 40($16); ${op} $f6, 48($16)`;
  // $16 holds the address of the state, and $17 records which way a branch went.
  const macros = `
    .macro enter name; .ent \\name; \\name: .frame $sp, 64, $31; .set noreorder
      ${getGp.replace("SP", `${add} $sp, $sp, -64`)}
      ${save} $31, 24($sp); ${save} $16, 32($sp); ${save} $17, 40($sp)
      move $16, $4; move $17, $0; ${move(load)}; ${moveReals("ldc1")}; .set reorder
    .endm
    .macro leave name; .set reorder; .set at; ${move(save)}; ${moveReals("sdc1")}; ${save} $17, 56($16)
      ${load} $31, 24($sp); ${load} $16, 32($sp); ${load} $17, 40($sp); .cpreturn
      ${add} $sp, $sp, 64; jr $31; .end \\name
    .endm`;
  return { macros, pointer };
}

/** The first line of the result that holds a case, counted from 1, is `firstLine`. */
export function program(target, cases) {
  const { macros, pointer } = frame(target);
  const head = `.abicalls${macros}
    .data; .align 4; .globl memory, near
    memory: .space 0x13000; near: .space 64; hidden: .space 64
    .text; .globl leaf; .ent leaf; leaf: addiu $17, $17, 4; jr $31; .end leaf`;
  const body = cases.map(({ text, mode }, index) => {
    const code = text.replace("taken", `.Ltaken${index}`);
    return `enter case${index}; ${mode}; start${index}: ${code}; end${index}: addiu $17, $17, 1; addiu $17, $17, 2; .Ltaken${index}: leave case${index}`;
  });
  const tail = `
    .ent late_leaf; late_leaf: addiu $17, $17, 8; jr $31; .end late_leaf
    .ent local_leaf; local_leaf: addiu $17, $17, 16; jr $31; .end local_leaf
    .ent late_link; late_link: move $25, $2; move $2, $0; move $3, $0; jr $25; .end late_link
    .data; late: .space 64; local: .space 0x14000; .globl late, late_leaf, cases; .align 3
    cases: ${cases.map(({ isWord }, index) => `${pointer} case${index}, ${isWord ? 1 : 0}`).join("\n")}
    ${pointer} 0\n`;
  return { text: `${head}\n${body.join("\n")}${tail}`, firstLine: head.split("\n").length + 1 };
}
