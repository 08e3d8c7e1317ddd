// The package has no types. It is pinned, since 1.6 crashes Node 20 as it loads.
declare module "fs-native-extensions" {
  const extensions: {
    /** Takes the kernel's lock on an open file, unless another open file holds it. */
    tryLock(descriptor: number, options?: { shared?: boolean }): boolean;
    /** Makes two paths change places in one step. */
    swapSync(first: string, second: string): void;
  };
  export default extensions;
}
