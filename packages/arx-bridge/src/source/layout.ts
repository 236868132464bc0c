import { isBinary, isSpaced } from "./spacing.ts";
import type { Token } from "./tokens.ts";

/** The white space before a token: line breaks and an indent, or spaces on the same line. */
export interface Gap {
  breaks: number;
  spaces: number;
}

/** An open bracket, or the top level. */
interface Frame {
  opener: string;
  /** The indent of its closing bracket. What it holds stands one deeper. */
  indent: number;
  /** It is the body of a statement, so it gets lines of its own. */
  expands: boolean;
  isEmpty: boolean;
  isMultiline: boolean;
  /** A keyword was seen whose `{` is yet to come. */
  awaitsBody: boolean;
}

const INDENT = 4;
const OPENERS = new Set(["(", "[", "{"]);
const CLOSERS = new Set([")", "]", "}"]);
const BODY_WORDS = new Set(["if", "else", "while", "for", "try", "catch", "struct"]);

/** Decides the gap before each token of a file, in order. Line breaks that the author made stay. */
export class Layout {
  readonly #outer: Frame[] = [];
  #frame: Frame = { ...newFrame("", -1, false), isEmpty: false, isMultiline: true };
  #lineIndent = 0;
  #previous: Token | undefined;
  #previousCode: Token | undefined;
  #afterBinary = false;

  /** `written` is the gap that the source has. One that is `fixed` will stay as written. */
  place(token: Token, written: Gap, fixed: boolean): Gap {
    const breaks = fixed ? written.breaks : this.#breaksBefore(token, written.breaks);
    if (breaks > 0) {
      this.#lineIndent = this.#indentOf(token);
      if (this.#frame.isEmpty) this.#frame.isMultiline = true;
    }
    const spaces = breaks > 0 ? this.#lineIndent * INDENT : this.#spacesBefore(token, written);
    if (token.kind !== "comment") this.#advance(token);
    this.#previous = token;
    return { breaks, spaces };
  }

  #breaksBefore(token: Token, written: number): number {
    if (!this.#previous) return 0;
    const { opener, expands, isEmpty, isMultiline } = this.#frame;
    const atEdge = OPENERS.has(this.#previous.text) || CLOSERS.has(token.text);
    if (written > 0) return Math.min(written, atEdge ? 1 : 2);
    if (token.text === "}") return opener === "{" && isMultiline ? 1 : 0;
    return expands && isEmpty && !isMultiline && token.kind !== "comment" ? 1 : 0;
  }

  #indentOf(token: Token): number {
    const { indent, awaitsBody, opener, isMultiline } = this.#frame;
    if (CLOSERS.has(token.text)) return Math.max(indent, 0);
    if (token.text === "{" && awaitsBody) return indent + 1;
    const continues =
      this.#afterBinary || token.text === "." || isBinary(token, this.#previousCode);
    const holdsStatements = isMultiline && (opener === "{" || opener === "");
    return indent + (continues && holdsStatements ? 2 : 1);
  }

  #spacesBefore(token: Token, written: Gap): number {
    if (!this.#previous) return 0;
    // Comments at the ends of lines are often aligned by hand.
    if (token.text.startsWith("//")) return Math.max(written.spaces, 1);
    return isSpaced(this.#previous, token, this.#afterBinary) ? 1 : 0;
  }

  #advance(token: Token): void {
    const frame = this.#frame;
    const namesFunction = token.kind === "word" && this.#previousCode?.text === "func";
    frame.isEmpty = false;
    if (BODY_WORDS.has(token.text) || namesFunction) {
      frame.awaitsBody = true;
    } else if (OPENERS.has(token.text)) {
      const isBody = token.text === "{" && frame.awaitsBody && frame.isMultiline;
      if (token.text === "{") frame.awaitsBody = false;
      this.#outer.push(frame);
      this.#frame = newFrame(token.text, isBody ? frame.indent + 1 : this.#lineIndent, isBody);
    } else if (CLOSERS.has(token.text)) {
      // The runtime lets any bracket close any other, so they are not matched by shape here either.
      this.#lineIndent = Math.max(frame.indent, 0);
      this.#frame = this.#outer.pop() ?? frame;
    }
    this.#afterBinary = isBinary(token, this.#previousCode);
    this.#previousCode = token;
  }
}

function newFrame(opener: string, indent: number, expands: boolean): Frame {
  return { opener, indent, expands, isEmpty: true, isMultiline: false, awaitsBody: false };
}
