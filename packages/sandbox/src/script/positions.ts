/** Both count from 1, and columns count UTF-16 units, as editors and Node do. */
export interface Position {
  line: number;
  column: number;
}

/** Returns the function that turns an offset of a text into its line and column. */
export function createLocator(text: string): (offset: number) => Position {
  let starts: number[] | undefined;
  return (offset) => {
    starts ??= lineStarts(text, /\r\n?|\n/g);
    const index = lastAtOrBefore(starts, offset);
    return { line: index + 1, column: offset - (starts[index] ?? 0) + 1 };
  };
}

export function lineStarts(text: string, lineBreak: RegExp): number[] {
  return [0, ...Array.from(text.matchAll(lineBreak), (match) => match.index + match[0].length)];
}

/** The index of the last of some rising numbers that is not above `value`. */
export function lastAtOrBefore(rising: readonly number[], value: number): number {
  let [low, high] = [0, rising.length - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if ((rising[middle] as number) <= value) low = middle;
    else high = middle - 1;
  }
  return low;
}
