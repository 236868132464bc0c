import type { Budget } from "./budget.ts";
import { firstFitting, isMultiple, rangeOf } from "./scalars.ts";
import type { Clause, Found } from "./search.ts";
import { isOp } from "./term.ts";

/** Candidates to try beyond the listed values that must be avoided. */
const SPARE_TRIES = 200;

export function findNumber(clause: Clause, budget: Budget): Found | undefined {
  const { min, max } = rangeOf(clause);
  if (min.limit > max.limit) return undefined;
  if (min.limit === max.limit) return firstFitting([min.limit], clause, budget);

  const steps = clause.kept.filter(isOp("step")).map(({ step }) => step);
  const step = steps.length > 0 ? steps.reduce(leastCommonMultiple) : undefined;
  const avoided = clause.broken.filter(isOp("step"));
  if (step && avoided.some((rule) => step >= rule.step && isMultiple(step, rule.step))) {
    return undefined;
  }

  const listed = clause.broken.filter(isOp("values")).reduce((n, { values }) => n + values.size, 0);
  const tries = listed + SPARE_TRIES;
  const tryMultiples = (of: number) =>
    firstFitting(multiples(of, min.limit, max.limit, tries), clause, budget);

  if (step) {
    const found = tryMultiples(step);
    if (found || (max.limit - min.limit) / step < tries - 2) return found;
  } else {
    const width = Math.min(max.limit - min.limit, 1);
    for (const spacing of [1, 0.5, 0.001, width / 997]) {
      const found = tryMultiples(spacing);
      if (found) return found;
    }
  }
  // Past 2^53 the next number is further away than one step.
  const distant = [min.limit * 2, max.limit * 2].filter(Number.isFinite);
  const doubt = "its limits on numbers could not be compared";
  return firstFitting(distant, clause, budget) ?? { value: 0, doubt };
}

/** Multiples in and just around a range, outwards from the one nearest to zero. */
function* multiples(step: number, min: number, max: number, count: number): Generator<number> {
  const [first, last] = [Math.floor(min / step), Math.ceil(max / step)];
  const start = Math.min(Math.max(0, first), last);
  for (let distance = 0; distance <= Math.min(count, last - first); distance++) {
    if (start + distance <= last) yield times(start + distance, step);
    if (distance > 0 && start - distance >= first) yield times(start - distance, step);
  }
}

/** Without the noise of binary fractions, and without -0. */
function times(count: number, step: number): number {
  return (Number.isInteger(step) ? count * step : Number((count * step).toPrecision(15))) + 0;
}

function leastCommonMultiple(a: number, b: number): number {
  let [larger, smaller] = [a, b];
  const noise = Math.min(a, b) * 1e-9;
  while (smaller > noise) {
    [larger, smaller] = [smaller, Math.abs(larger - Math.round(larger / smaller) * smaller)];
  }
  return times(Math.round(b / larger), a);
}
