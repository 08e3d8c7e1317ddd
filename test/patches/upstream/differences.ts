export const backEndDifferences = [];
