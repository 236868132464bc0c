import type { Concept } from "./query.ts";
import type { IndexedTool, TermIndex } from "./term-index.ts";
import type { Reading } from "./vocabulary/relations.ts";

/** How much it counts that the query accounts for the whole of a tool's name. */
const NAME_COVERAGE = 0.5;
const DEPRECATED = 0.8;
/** How much the other readings of a concept add to its best one. */
const CORROBORATION = 0.3;

/** Each tool's score, by its position. One that matches no concept has 0. */
export function scoreTools(index: TermIndex, concepts: readonly Concept[]): Float64Array {
  const sums = new Float64Array(index.tools.length);
  for (const concept of concepts) addConcept(sums, index, concept);

  const asked = new Map<string, number>();
  for (const { terms, weight } of concepts.flatMap(({ readings }) => readings)) {
    for (const term of terms) asked.set(term, Math.max(weight, asked.get(term) ?? 0));
  }
  return sums.map((sum, position) => {
    const tool = index.tools[position];
    if (sum === 0 || !tool) return 0;
    const fit = 1 + NAME_COVERAGE * nameCoverage(index, tool, asked);
    return sum * fit * (tool.isDeprecated ? DEPRECATED : 1);
  });
}

function addConcept(sums: Float64Array, index: TermIndex, concept: Concept): void {
  const bests = new Float64Array(sums.length);
  // A rare synonym must not outweigh the common word that was typed.
  const ceiling = concept.term === undefined ? Infinity : index.rarity(concept.term);

  for (const { terms, weight } of distinct(concept.readings)) {
    const [first, ...others] = terms.map((term) => index.postings.get(term)?.strengths);
    const rarity = Math.min(ceiling, Math.max(...terms.map((term) => index.rarity(term))));
    first?.forEach((strength, position) => {
      let weakest = strength;
      for (const strengths of others) weakest = Math.min(weakest, strengths?.get(position) ?? 0);
      const score = weight * rarity * weakest;
      const gain = Math.max(0, score - (bests[position] ?? 0));
      bests[position] = (bests[position] ?? 0) + gain;
      sums[position] = (sums[position] ?? 0) + gain + CORROBORATION * (score - gain);
    });
  }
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
