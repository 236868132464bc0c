/** Data, for programs: stdout. */
export function print(text: string): void {
  process.stdout.write(text.endsWith("\n") ? text : `${text}\n`);
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value, null, 2));
}

/** Prose, for people: stderr. */
export function tell(text: string): void {
  process.stderr.write(`${text}\n`);
}
