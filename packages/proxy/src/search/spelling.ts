import { stem } from "./terms.ts";
import type { Reading } from "./vocabulary/relations.ts";

/** `file system` as `filesystem`. */
export function compoundOf(
  phrase: readonly string[],
  known: ReadonlyMap<string, unknown>,
): Reading[] {
  const joined = stem(phrase.join(""));
  const isCompound = phrase.every((term) => term.length > 1) && known.has(joined);
  return isCompound ? [{ terms: [joined], weight: 1 }] : [];
}

/** Known terms that an unknown one may stand for: two run together, or one with a slip in it. */
export function nearMisses(term: string, known: ReadonlyMap<string, unknown>): string[][] {
  if (!/^[a-z]{5,24}$/.test(term)) return [];
  const guesses: string[][] = [];
  for (let at = 1; at < term.length; at++) {
    const [head, tail] = [term.slice(0, at), term.slice(at)];
    if (head.length > 2 && tail.length > 2) guesses.push([stem(head), tail]);
    const edits = [tail.charAt(1) + tail.charAt(0) + tail.slice(2)];
    // Among short words, adding or dropping a letter too often gives another word.
    if (term.length > 5) {
      edits.push(tail.slice(1), ...Array.from("abcdefghijklmnopqrstuvwxyz", (c) => c + tail));
    }
    for (const edit of edits) guesses.push([head + edit]);
  }
  return guesses.filter((terms) => terms.every((each) => known.has(each)));
}
