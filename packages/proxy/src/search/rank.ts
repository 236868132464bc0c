import type { Concept } from "./query.ts";
import type { IndexedTool, TermIndex } from "./term-index.ts";

/** How much it counts that the query accounts for the whole of a tool's name. */
const NAME_COVERAGE = 0.6;
const DEPRECATED = 0.8;
/** What a tool's score is multiplied by for each better tool of its server, for the first few. */
const CROWDING = { factor: 0.92, mostTimes: 5 };

/** Scores the tools that match any concept. Each concept counts once, by its best reading. */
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

/** A query often fits several servers, so one server's near misses make way for the others. */
export function bestFirst(scores: ReadonlyMap<IndexedTool, number>): IndexedTool[] {
  const byScore = (a: [IndexedTool, number], b: [IndexedTool, number]) => b[1] - a[1];
  const ranked = [...scores].sort(byScore);
  const counts = new Map<string, number>();
  for (const entry of ranked) {
    const better = counts.get(entry[0].server) ?? 0;
    counts.set(entry[0].server, better + 1);
    entry[1] *= CROWDING.factor ** Math.min(better, CROWDING.mostTimes);
  }
  return ranked.sort(byScore).map(([tool]) => tool);
}

function scoreConcept(
  index: TermIndex,
  { readings, term: typed }: Concept,
): Map<IndexedTool, number> {
  const best = new Map<IndexedTool, number>();
  // A rare synonym must not outweigh the common word that was typed.
  const ceiling = typed === undefined ? Infinity : index.rarity(typed);

  for (const { terms, weight } of readings) {
    const [first, ...others] = terms.map((term) => index.postings.get(term)?.strengths);
    if (!first) continue;
    const rarity = Math.min(ceiling, Math.max(...terms.map((term) => index.rarity(term))));
    for (const [tool, strength] of first) {
      let weakest = strength;
      for (const strengths of others) weakest = Math.min(weakest, strengths?.get(tool) ?? 0);
      const score = weight * rarity * weakest;
      if (score > (best.get(tool) ?? 0)) best.set(tool, score);
    }
  }
  return best;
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
