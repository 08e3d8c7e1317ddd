// SGI's own files, which no checkout has. docs/contributing.md says what the variables name.
const { XTC_QEMU_IRIX, XTC_IRIX_ROOT, XTC_IRIX_CC_ROOT } = process.env;

export const qemuIrix = XTC_QEMU_IRIX;
export const irixRoot = XTC_IRIX_ROOT;
export const compilerRoot = XTC_IRIX_CC_ROOT;

export const noRld = !qemuIrix || !irixRoot;
export const NEEDS_RLD = "(needs XTC_QEMU_IRIX and XTC_IRIX_ROOT)";

export const noSgiCompiler = noRld || !compilerRoot;
export const NEEDS_SGI_COMPILER = "(needs XTC_QEMU_IRIX, XTC_IRIX_ROOT and XTC_IRIX_CC_ROOT)";

/** The files of a folder in which `--host ido` is SGI's rld. */
export const idoHost = {
  "xtc.yaml": JSON.stringify({ hosts: { ido: { "qemu-irix": qemuIrix, root: irixRoot } } }),
};
