import { type Clause, firstFound, type Found, LARGEST_EXAMPLE, type Search } from "./search.ts";
import { ALWAYS, type ArrayRules, isOp, NEVER, type Term } from "./term.ts";

/** What has been decided about the array so far. */
interface Plan {
  min: number;
  max: number;
  /** What items must fit, beyond the kept rules. */
  demands: ReadonlyMap<number, Term>;
  /** Two positions that hold the same value. */
  twins?: readonly [number, number];
}

/** Looks for an array that keeps some rules and breaks each of the others in some way. */
export class ArraySearch {
  readonly #search: Search;
  readonly #own: ArrayRules[];
  readonly #kept: ArrayRules[];
  readonly #broken: ArrayRules[];
  /** From this position on, every rule treats all items alike. */
  readonly #tail: number;

  constructor(search: Search, clause: Clause) {
    this.#search = search;
    this.#own = clause.own.filter(isOp("array"));
    this.#kept = clause.kept.filter(isOp("array"));
    this.#broken = clause.broken.filter(isOp("array"));
    this.#tail = Math.max(0, ...[...this.#kept, ...this.#broken].map((r) => r.prefix.length));
  }

  find(): Found | undefined {
    const min = Math.max(0, ...this.#kept.map((rules) => rules.min));
    const max = Math.min(...this.#kept.map((rules) => rules.max));
    return this.#breakFrom(0, { min, max, demands: new Map() });
  }

  #breakFrom(next: number, plan: Plan): Found | undefined {
    this.#search.terms.budget.spend(1 + plan.demands.size);
    const built = plan.min <= plan.max ? this.#build(plan) : undefined;
    const rules = this.#broken[next];
    if (!built || !rules) return built;
    return firstFound(this.#waysToBreak(rules, plan), (way) => this.#breakFrom(next + 1, way));
  }

  *#waysToBreak(rules: ArrayRules, plan: Plan): Generator<Plan> {
    const { terms } = this.#search;
    const reaching = (at: number) => ({ ...plan, min: Math.max(plan.min, at + 1) });
    // One position in the tail stands for all those that have no demand yet.
    const unused = Math.max(this.#tail, ...[...plan.demands.keys()].map((at) => at + 1));

    for (let at = 0; at <= unused; at++) {
      const demand = terms.all([plan.demands.get(at) ?? ALWAYS, terms.not(itemAt(rules, at))]);
      if (demand !== NEVER)
        yield { ...reaching(at), demands: new Map(plan.demands).set(at, demand) };
    }
    if (rules.min > plan.min) yield { ...plan, max: Math.min(plan.max, rules.min - 1) };
    if (rules.max < plan.max) yield reaching(rules.max);
    if (!rules.unique || this.#kept.some(({ unique }) => unique)) return;
    if (plan.twins) yield plan;
    for (let second = 1; !plan.twins && second <= unused + 1; second++) {
      for (let first = 0; first < second; first++)
        yield { ...reaching(second), twins: [first, second] };
    }
  }

  #build(plan: Plan): Found | undefined {
    const { terms } = this.#search;
    const isUnique = this.#kept.some(({ unique }) => unique);
    const items: Found[] = [];
    let plainItem: Found | undefined;

    for (let at = 0; at < Math.min(plan.min, LARGEST_EXAMPLE); at++) {
      const places = plan.twins?.includes(at) ? plan.twins : [at];
      const isPlain = at >= this.#tail && places.length === 1 && !plan.demands.has(at);
      let item = (isPlain && plainItem) || this.#findItem(places, plan, ALWAYS);
      if (!item) return undefined;
      if (isPlain) plainItem = item;
      if (isUnique && at > 0) {
        const taken = terms.any(items.map(({ value }) => terms.exactly(value)));
        const distinct = this.#findItem(places, plan, terms.not(taken));
        // Where items differ in their rules, another choice of the earlier ones might have served.
        if (!distinct && this.#tail === 0 && (isPlain || this.#isCrowded(plan))) return undefined;
        item = distinct ?? { ...item, doubt: "uniqueItems could not be compared" };
      }
      items.push(item);
    }
    return { value: items.map(({ value }) => value), doubt: items.find((i) => i.doubt)?.doubt };
  }

  /** Whether the kept rules alone leave too few distinct items. */
  #isCrowded(plan: Plan): boolean {
    return !this.#build({ ...plan, demands: new Map() });
  }

  #findItem(places: readonly number[], plan: Plan, also: Term): Found | undefined {
    const { terms } = this.#search;
    const termsOf = (list: ArrayRules[]) => places.flatMap((at) => list.map((r) => itemAt(r, at)));
    const demands = places.map((at) => plan.demands.get(at) ?? ALWAYS);
    const others = termsOf(this.#kept.filter((rules) => !this.#own.includes(rules)));
    return this.#search.find(
      terms.all(termsOf(this.#own)),
      terms.all([...others, ...demands, also]),
    );
  }
}

function itemAt(rules: ArrayRules, at: number): Term {
  return rules.prefix[at] ?? rules.rest;
}
