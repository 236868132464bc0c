import type { Budget } from "./budget.ts";
import { fitsFormat } from "./formats.ts";
import type { Clause, Found } from "./search.ts";
import { type Bound, isOp, type Scalar, type Term } from "./term.ts";

/** The first candidate that keeps and breaks the clause's rules as it must. */
export function firstFitting(
  candidates: Iterable<Scalar>,
  { kept, broken }: Clause,
  budget: Budget,
): Found | undefined {
  for (const value of candidates) {
    budget.spend(1 + kept.length + broken.length);
    if (kept.some((rule) => fits(rule, value) === false)) continue;
    if (broken.some((rule) => fits(rule, value) === true)) continue;
    const unknown = broken.filter(isOp("format")).find((rule) => fits(rule, value) === undefined);
    return { value, doubt: unknown && `the format "${unknown.format}" is not a known one` };
  }
  return undefined;
}

/** The tightest bounds: a broken bound is the opposite bound. */
export function rangeOf({ kept, broken }: Clause) {
  const bounds: Bound[] = kept.filter(isOp("bound"));
  for (const bound of broken.filter(isOp("bound"))) {
    bounds.push({
      ...bound,
      side: bound.side === "min" ? "max" : "min",
      exclusive: !bound.exclusive,
    });
  }
  const range = {
    min: { limit: -Infinity, exclusive: true },
    max: { limit: Infinity, exclusive: true },
  };
  for (const bound of bounds) {
    const { limit } = range[bound.side];
    const isTighter = bound.side === "min" ? bound.limit > limit : bound.limit < limit;
    if (isTighter || (bound.limit === limit && bound.exclusive)) range[bound.side] = bound;
  }
  return range;
}

/** With the validator's tolerance, by which 0.3 is a multiple of 0.1. */
export function isMultiple(value: number, step: number): boolean {
  if (step === 1) return Number.isInteger(value);
  const quotient = value / step;
  return Math.abs(Math.round(quotient) - quotient) <= 1e-9;
}

function fits(rule: Term, value: Scalar): boolean | undefined {
  switch (rule.op) {
    case "values":
      return rule.values.has(value);
    case "bound": {
      const size = typeof value === "string" ? Array.from(value).length : Number(value);
      if (size === rule.limit) return !rule.exclusive;
      return rule.side === "min" ? size > rule.limit : size < rule.limit;
    }
    case "step":
      return isMultiple(Number(value), rule.step);
    case "pattern":
      return rule.pattern.test(String(value));
    case "format":
      return fitsFormat(rule.format, String(value));
    default:
      return undefined;
  }
}
