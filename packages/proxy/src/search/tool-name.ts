import { isCommonVerb } from "./effects.ts";
import { stem } from "./terms.ts";

/** Parts `listfiles` into two words when the text around it has both. */
export function splitCompounds(name: string, context: string): string {
  return name.replace(/[a-z]{8,30}/g, (word) => {
    const words = new Set(context.toLowerCase().match(/[a-z]{3,}/g));
    if (words.has(word)) return word;
    for (const head of words) {
      const tail = word.slice(head.length);
      if (word.startsWith(head) && (words.has(tail) || words.has(stem(tail)))) {
        return `${word} ${head} ${tail}`;
      }
    }
    return word;
  });
}

/** Reads `unpin_note` as "remove pin" too, when `siblings`, the terms of its server's tool names, have "pin". */
export function expandReversal(terms: string[], siblings: ReadonlySet<string>): string[] {
  // With a verb of its own, as in `list_unread`, the word is no action.
  if (terms.some(isCommonVerb)) return terms;
  const reversal = terms.find((term) => term.startsWith("un") && siblings.has(term.slice(2)));
  return reversal ? [...terms, stem("remove"), reversal.slice(2)] : terms;
}
