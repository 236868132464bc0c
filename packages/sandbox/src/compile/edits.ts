import { lastAtOrBefore } from "../script/positions.ts";

interface Edit {
  start: number;
  end: number;
  text: string;
  /** Where the text counts as standing, if not where it does. */
  origin?: number;
  /** Orders the edits at one offset: inner closings, outer closings, outer openings, the rest. */
  rank: number;
}

export interface EditedText {
  text: string;
  /** The offset in the original that an offset of `text` came from. */
  originalOffset: (offset: number) => number;
}

const SPACE_OR_COMMENT = String.raw`\s|//.*|/\*[^]*?\*/`;
const TRIVIA = new RegExp(`(?:${SPACE_OR_COMMENT})*`, "y");
const TRIVIA_AND_CLOSERS = new RegExp(`(?:${SPACE_OR_COMMENT}|[)\\]])*`, "y");

/** Changes to a text, given in its original offsets and from the outside in. */
export class Edits {
  readonly original: string;
  readonly #edits: Edit[] = [];

  constructor(original: string) {
    this.original = original;
  }

  /** Edits that begin inside the replaced range are dropped. */
  replace(start: number, end: number, text = ""): void {
    this.#edits.push({ start, end, text, rank: Number.MAX_SAFE_INTEGER - end });
  }

  before(offset: number, text: string): void {
    this.#edits.push({ start: offset, end: offset, text, rank: this.#edits.length + 1 });
  }

  after(offset: number, text: string, origin?: number): void {
    this.#edits.push({ start: offset, end: offset, text, origin, rank: -this.#edits.length - 1 });
  }

  wrap({ start, end }: { start: number; end: number }, opening: string, closing: string): void {
    this.before(start, opening);
    this.after(end, closing);
  }

  /** The offset of the first token at or after an offset. */
  nextToken(offset: number): number {
    return this.#skip(TRIVIA, offset);
  }

  /** The same, past the brackets that close around a node, which its range leaves out. */
  nextTokenOutside(offset: number): number {
    return this.#skip(TRIVIA_AND_CLOSERS, offset);
  }

  #skip(pattern: RegExp, offset: number): number {
    pattern.lastIndex = offset;
    pattern.test(this.original);
    return pattern.lastIndex;
  }

  apply(): EditedText {
    const starts: number[] = [];
    const pieces: { from: number; isCopy: boolean }[] = [];
    let text = "";
    function append(piece: string, from: number, isCopy: boolean): void {
      starts.push(text.length);
      pieces.push({ from, isCopy });
      text += piece;
    }

    let cursor = 0;
    for (const edit of this.#edits.sort((a, b) => a.start - b.start || a.rank - b.rank)) {
      if (edit.start < cursor) continue;
      append(this.original.slice(cursor, edit.start), cursor, true);
      append(edit.text, edit.origin ?? edit.start, false);
      cursor = edit.end;
    }
    append(this.original.slice(cursor), cursor, true);

    function originalOffset(offset: number): number {
      const index = lastAtOrBefore(starts, offset);
      const { from, isCopy } = pieces[index] as (typeof pieces)[number];
      return isCopy ? from + offset - (starts[index] as number) : from;
    }
    return { text, originalOffset };
  }
}
