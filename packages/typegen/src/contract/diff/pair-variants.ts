import type { Solver } from "../subtype/solver.ts";
import { NEVER, type Term } from "../subtype/term.ts";
import { areDiscriminated, objectRulesOf, UnionIndex } from "../subtype/union-index.ts";
import type { Variant } from "./position.ts";

/** Old objects and the new ones that took their place: several on one side after a merge or a split. */
export interface Pairing {
  before: Variant[];
  after: Variant[];
}

/** Up to this many members, an object is tried against all of them. */
const SMALL_UNION = 32;

export function pairObjects(solver: Solver, before: Variant[], after: Variant[]): Pairing[] {
  const objectsOf = (variants: Variant[]) =>
    variants
      .map((variant, at) => ({ variant, at, term: solver.project(variant.term, "object") }))
      .filter(({ term }) => term !== NEVER);
  const [olds, news] = [objectsOf(before), objectsOf(after)];
  if (olds.length === 1 && news.length === 1) {
    return [{ before: olds.map((o) => o.variant), after: news.map((n) => n.variant) }];
  }

  const index = new UnionIndex(news, ({ term }) => term);
  const unchanged = new Map<Term, typeof news>(news.map((entry) => [entry.term, [entry]]));
  const pairings = new Map<string, Pairing>();
  for (const { variant, term } of olds) {
    const rules = objectRulesOf(term);
    const names = [...variant.properties.keys()];
    const keys = news.length > SMALL_UNION ? new Set(names) : undefined;
    const candidates = unchanged.get(term) ?? index.candidates({ rules, keys });
    solver.terms.budget.spend(candidates.length * (1 + names.length));

    const scored = candidates
      .filter((candidate) => !areDiscriminated(rules, objectRulesOf(candidate.term)))
      .map((c) => ({ ...c, kept: names.filter((name) => c.variant.schemasFor(name)).length }));
    const most = scored.reduce((best, { kept }) => Math.max(best, kept), 0);
    // A member that leaves out a property still counts where it stands for part of the old object.
    const heirs = scored.filter(({ kept }) => kept === most || kept > 0);
    if (heirs.length === 0) continue;

    const id = heirs.map(({ at }) => at).join();
    const pairing = pairings.get(id) ?? { before: [], after: heirs.map((heir) => heir.variant) };
    pairing.before.push(variant);
    pairings.set(id, pairing);
  }
  return [...pairings.values()];
}
