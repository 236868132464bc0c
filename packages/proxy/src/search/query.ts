import { createTermReader, stem } from "./terms.ts";
import { type Reading, relatedTo } from "./vocabulary/relations.ts";
import { STOP_WORDS } from "./vocabulary/stop-words.ts";
import { VALUE_HINTS } from "./vocabulary/value-hints.ts";

/** One idea in a query: a word or a phrase, and the other ways in which a tool may put it. */
export interface Concept {
  readings: Reading[];
}

const MAX_QUERY_LENGTH = 1000;
const MAX_TERMS = 48;
const LONGEST_PHRASE = 3;
const HINT_WEIGHT = 0.6;
const TYPO_WEIGHT = 0.7;

/** `known` holds the catalog's terms, against which compounds and typing slips are resolved. */
export function readQuery(query: string, known: ReadonlyMap<string, unknown>): Concept[] {
  const readTerms = createTermReader();
  let text = query.slice(0, MAX_QUERY_LENGTH);
  const concepts: Concept[] = [];
  for (const { pattern, words, replacement } of VALUE_HINTS) {
    if (text.search(pattern) < 0) continue;
    text = text.replace(pattern, replacement);
    concepts.push({ readings: readTerms(words).map((t) => ({ terms: [t], weight: HINT_WEIGHT })) });
  }

  const terms = readTerms(text).slice(0, MAX_TERMS);
  const byTerm = new Map<string, Concept>();
  const conceptOf = (term: string): Concept => {
    const concept = byTerm.get(term) ?? { readings: readingsOf(term, known) };
    byTerm.set(term, concept);
    return concept;
  };

  terms.forEach((term, start) => {
    conceptOf(term);
    for (let length = 2; length <= LONGEST_PHRASE && start + length <= terms.length; length++) {
      const phrase = terms.slice(start, start + length);
      const readings = [...relatedTo(phrase), ...compoundOf(phrase, known)];
      // Each word of a phrase carries a share of it, so a tool that has the words gains no more.
      const carriers = phrase.filter((each) => !STOP_WORDS.has(each));
      for (const carrier of carriers.length > 0 ? carriers : [term]) {
        const share = 1 / Math.sqrt(Math.max(1, carriers.length));
        const shared = readings.map(({ terms, weight }) => ({ terms, weight: weight * share }));
        conceptOf(carrier).readings.push(...shared);
      }
    }
  });
  return [...concepts, ...byTerm.values()];
}

function readingsOf(term: string, known: ReadonlyMap<string, unknown>): Reading[] {
  const related = relatedTo([term]);
  if (STOP_WORDS.has(term) || /^\d+$/.test(term)) return [...related];
  if (known.has(term) || related.length > 0) return [{ terms: [term], weight: 1 }, ...related];
  return nearMisses(term, known).map((terms) => ({ terms, weight: TYPO_WEIGHT }));
}

/** `file system` as `filesystem`. */
function compoundOf(phrase: readonly string[], known: ReadonlyMap<string, unknown>): Reading[] {
  const joined = stem(phrase.join(""));
  const isCompound = phrase.every((term) => term.length > 1) && known.has(joined);
  return isCompound ? [{ terms: [joined], weight: 1 }] : [];
}

/** Known terms that an unknown one may stand for: two run together, or one with a slip in it. */
function nearMisses(term: string, known: ReadonlyMap<string, unknown>): string[][] {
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
