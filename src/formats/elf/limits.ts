/** What the reader refuses to exceed, so that no file can cost unbounded time or memory. */
export const limits = {
  fileBytes: 2 ** 30,
  segments: 256,
  sections: 2 ** 20,
  dynamicEntries: 4096,
  /** Symbols, relocations or hash buckets. */
  tableEntries: 2 ** 22,
  stringBytes: 2 ** 28,
  /** This limits the length of a library's name or a search path. */
  pathBytes: 16_384,
};
