import { stem } from "../terms.ts";
import { ACTIONS } from "./topics/actions.ts";
import { BROWSER } from "./topics/browser.ts";
import { CODE } from "./topics/code.ts";
import { COMMERCE } from "./topics/commerce.ts";
import { DATA } from "./topics/data.ts";
import { EVERYDAY } from "./topics/everyday.ts";
import { FILES } from "./topics/files.ts";
import { OPERATIONS } from "./topics/operations.ts";
import { WORK } from "./topics/work.ts";

/** One way to put an idea: terms that must all be present, and how surely they mean it. */
export interface Reading {
  terms: readonly string[];
  weight: number;
}

const TOPICS = [ACTIONS, BROWSER, CODE, COMMERCE, DATA, EVERYDAY, FILES, OPERATIONS, WORK];
const SYNONYM_WEIGHT = 0.75;
const HINT_WEIGHT = 0.6;

// A line `a, b, c` makes synonyms. A line `a, b > c, d` says that who asks for `a` or `b` may want
// a tool that speaks of `c` or `d`, but not the other way round.
const RELATIONS = new Map<string, Reading[]>();
for (const line of TOPICS.join("\n").split("\n")) {
  if (!line.trim()) continue;
  const [sources = [], hints] = line.split(">").map(readPhrases);
  const weight = hints ? HINT_WEIGHT : SYNONYM_WEIGHT;
  for (const source of sources) {
    const key = source.join(" ");
    const readings = (hints ?? sources)
      .filter((t) => t !== source)
      .map((terms) => ({ terms, weight }));
    RELATIONS.set(key, [...(RELATIONS.get(key) ?? []), ...readings]);
  }
}

function readPhrases(list: string): string[][] {
  return list.split(",").map((phrase) => phrase.trim().split(" ").map(stem));
}

/** The other ways in which a tool may put a word or a phrase. */
export function relatedTo(terms: readonly string[]): readonly Reading[] {
  return RELATIONS.get(terms.join(" ")) ?? [];
}
