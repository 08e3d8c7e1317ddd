let hasPrinted = false;

export function printJson(value: unknown): void {
  hasPrinted = true;
  console.log(JSON.stringify(value, null, 2));
}

export function hasPrintedJson(): boolean {
  return hasPrinted;
}
