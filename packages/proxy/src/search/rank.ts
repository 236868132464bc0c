import type { Concept } from "./query.ts";
import type { IndexedTool, TermIndex } from "./term-index.ts";
import type { Reading } from "./vocabulary/relations.ts";

/** How much it counts that the query accounts for the whole of a tool's name. */
const NAME_COVERAGE = 0.5;
const DEPRECATED = 0.8;
/** How much the other readings of a concept add to its best one. */
const CORROBORATION = 0.3;

/** Scores the tools that match any concept. */
export function scoreTools(
  index: TermIndex,
  concepts: readonly Concept[],
): Map<IndexedTool, number> {
  const scores = new Map<IndexedTool, number>();
  const asked = new Map<string, number>();
  for (const concept of concepts) {
    for (const [tool, score] of scoreConcept(index, concept)) {
      scores.set(tool, (scores.get(tool) ?? 0) + score);
    }
    for (const { terms, weight } of concept.readings) {
      for (const term of terms) asked.set(term, Math.max(weight, asked.get(term) ?? 0));
    }
  }
  for (const [tool, score] of scores) {
    const fit = 1 + NAME_COVERAGE * nameCoverage(index, tool, asked);
    scores.set(tool, score * fit * (tool.isDeprecated ? DEPRECATED : 1));
  }
  return scores;
}

function scoreConcept(index: TermIndex, concept: Concept): Map<IndexedTool, number> {
  const matches = new Map<IndexedTool, { best: number; sum: number }>();
  // A rare synonym must not outweigh the common word that was typed.
  const ceiling = concept.term === undefined ? Infinity : index.rarity(concept.term);

  for (const { terms, weight } of distinct(concept.readings)) {
    const [first, ...others] = terms.map((term) => index.postings.get(term)?.strengths);
    const rarity = Math.min(ceiling, Math.max(...terms.map((term) => index.rarity(term))));
    for (const [tool, strength] of first ?? []) {
      let weakest = strength;
      for (const strengths of others) weakest = Math.min(weakest, strengths?.get(tool) ?? 0);
      if (weakest === 0) continue;
      const score = weight * rarity * weakest;
      const { best = 0, sum = 0 } = matches.get(tool) ?? {};
      matches.set(tool, { best: Math.max(best, score), sum: sum + score });
    }
  }
  const scores = new Map<IndexedTool, number>();
  for (const [tool, { best, sum }] of matches)
    scores.set(tool, best + CORROBORATION * (sum - best));
  return scores;
}

/** Each reading once, at its highest weight. */
function distinct(readings: readonly Reading[]): Iterable<Reading> {
  const weakestFirst = readings.toSorted((a, b) => a.weight - b.weight);
  return new Map(weakestFirst.map((reading) => [reading.terms.join(" "), reading])).values();
}

function nameCoverage(index: TermIndex, tool: IndexedTool, asked: Map<string, number>): number {
  let [covered, total] = [0, 0];
  for (const term of tool.nameTerms) {
    const rarity = index.rarity(term);
    covered += rarity * (asked.get(term) ?? 0);
    total += rarity;
  }
  return total > 0 ? covered / total : 0;
}
