import { stem } from "../terms.ts";
import { ACTIONS } from "./actions.ts";
import { EVERYDAY } from "./everyday.ts";
import { SOFTWARE } from "./software.ts";

/** One way to put an idea: terms that must all be present, and how surely they mean it. */
export interface Reading {
  terms: readonly string[];
  weight: number;
}

const SYNONYM_WEIGHT = 0.75;
const HINT_WEIGHT = 0.6;

// A line `a, b, c` makes synonyms. A line `a, b > c, d` says that who asks for `a` or `b` may want
// a tool that speaks of `c` or `d`, but not the other way round.
const RELATIONS = new Map<string, Reading[]>();
for (const line of [ACTIONS, SOFTWARE, EVERYDAY].join("\n").split("\n")) {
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
