import { createTermReader, stem } from "./terms.ts";
import { type Reading, relatedTo } from "./vocabulary/relations.ts";
import { LIGHT_WORDS, STOP_WORDS } from "./vocabulary/stop-words.ts";
import { VALUE_HINTS } from "./vocabulary/value-hints.ts";

/** One idea in a query: a word or a phrase, and the other ways in which a tool may put it. */
export interface Concept {
  readings: Reading[];
  /** The word as typed; absent for the kind of a value. */
  term?: string;
}

const MAX_QUERY_LENGTH = 1000;
const MAX_TERMS = 48;
const PARTICLE_REACH = 6;
const PARTICLES = new Set(
  "on off up down out over back away aside know again".split(" ").map(stem),
);
const HINT_WEIGHT = 0.6;
const LIGHT_WEIGHT = 0.5;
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
    const concept = byTerm.get(term) ?? { term, readings: readingsOf(term, known) };
    byTerm.set(term, concept);
    return concept;
  };

  terms.forEach(conceptOf);
  for (const phrase of phrasesOf(terms)) {
    const readings = [...relatedTo(phrase), ...compoundOf(phrase, known)];
    // Each word of a phrase gets its readings, so a tool that also has the word gains no more.
    const meaningful = phrase.filter((term) => !STOP_WORDS.has(term));
    const carriers = meaningful.length > 0 ? meaningful : phrase.slice(0, 1);
    for (const carrier of carriers) conceptOf(carrier).readings.push(...readings);
  }
  return [...concepts, ...byTerm.values()];
}

/** Runs of two and three terms, and verbs with a particle further on: "turn the lights off". */
function* phrasesOf(terms: readonly string[]): Generator<string[]> {
  for (const [start, first] of terms.entries()) {
    const following = terms.slice(start + 1, start + PARTICLE_REACH);
    if (following.length >= 2) yield [first, ...following.slice(0, 2)];
    for (const [distance, term] of following.entries()) {
      if (distance === 0 || PARTICLES.has(term)) yield [first, term];
    }
  }
}

function readingsOf(term: string, known: ReadonlyMap<string, unknown>): Reading[] {
  const related = relatedTo([term]);
  if (STOP_WORDS.has(term) || /^\d+$/.test(term)) return [...related];
  const weight = LIGHT_WORDS.has(term) ? LIGHT_WEIGHT : 1;
  if (known.has(term) || related.length > 0) return [{ terms: [term], weight }, ...related];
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
