import { type Declared, declaredBy } from "./declared.ts";
import { type Clause, firstFound, type Found, type Search } from "./search.ts";
import { ALWAYS, isOp, NEVER, type ObjectRules, rulesForKey, type Term } from "./term.ts";

/** What has been decided about the object so far. */
interface Plan {
  min: number;
  max: number;
  /** The keys that it has, and what their values must fit beyond the kept rules. */
  present: ReadonlyMap<string, Term>;
  absent: ReadonlySet<string>;
  doubt?: string;
}

/** Looks for an object that keeps some rules and breaks each of the others in some way. */
export class ObjectSearch {
  readonly #search: Search;
  readonly #own: ObjectRules[];
  readonly #others: ObjectRules[];
  readonly #kept: ObjectRules[];
  readonly #broken: ObjectRules[];
  readonly #declared: Declared;
  /** Every key that some rule names. */
  readonly #named: ReadonlySet<string>;

  constructor(search: Search, clause: Clause) {
    this.#search = search;
    this.#own = clause.own.filter(isOp("object"));
    this.#kept = clause.kept.filter(isOp("object"));
    this.#others = this.#kept.filter((rules) => !this.#own.includes(rules));
    this.#broken = clause.broken.filter(isOp("object"));
    this.#declared = declaredBy(this.#own, search.isBareObjectOpen);
    this.#named = declaredBy([...this.#kept, ...this.#broken], false).names;
    search.terms.budget.spend(this.#named.size);
  }

  find(): Found | undefined {
    const required = this.#kept.flatMap((rules) => [...rules.required]);
    if (!required.every((key) => this.#findValue(key, ALWAYS))) return undefined;
    return this.#breakFrom(0, {
      min: Math.max(0, ...this.#kept.map(({ min }) => min)),
      max: Math.min(...this.#kept.map(({ max }) => max)),
      present: new Map(required.map((key) => [key, ALWAYS])),
      absent: new Set(),
    });
  }

  #breakFrom(next: number, plan: Plan): Found | undefined {
    this.#search.terms.budget.spend(1 + plan.present.size + plan.absent.size);
    if (Math.max(plan.min, plan.present.size) > plan.max) return undefined;
    while (this.#broken[next] && this.#isBrokenAlready(this.#broken[next], plan)) next++;
    const rules = this.#broken[next];
    if (!rules) return this.#build(plan);
    return firstFound(this.#waysToBreak(rules, plan), (way) => this.#breakFrom(next + 1, way));
  }

  /** Rules that fail whatever else is decided need no branching. */
  #isBrokenAlready(rules: ObjectRules | undefined, plan: Plan): boolean {
    if (!rules || this.#broken.length === 1) return false;
    const { terms } = this.#search;
    if ([...rules.required].some((key) => plan.absent.has(key) || !this.#maySend(key))) return true;
    return [...plan.present].some(
      ([key, demand]) => !this.#findValue(key, terms.all([demand, ...rulesForKey(rules, key)])),
    );
  }

  *#waysToBreak(rules: ObjectRules, plan: Plan): Generator<Plan> {
    const { terms } = this.#search;
    for (const key of rules.required) {
      if (!plan.present.has(key)) yield { ...plan, absent: new Set(plan.absent).add(key) };
    }

    const badNames = terms.not(rules.names ?? ALWAYS);
    for (const key of this.#keysToTry(plan, badNames)) {
      const badValue = this.#isName(key.value, badNames)
        ? ALWAYS
        : terms.not(terms.all(rulesForKey(rules, key.value)));
      const demand = terms.all([plan.present.get(key.value) ?? ALWAYS, badValue]);
      if (demand === NEVER || !this.#findValue(key.value, demand)) continue;
      const present = new Map(plan.present).set(key.value, demand);
      yield { ...plan, present, doubt: plan.doubt ?? key.doubt };
    }

    if (rules.min > plan.min) yield { ...plan, max: Math.min(plan.max, rules.min - 1) };
    if (rules.max < plan.max) yield { ...plan, min: Math.max(plan.min, rules.max + 1) };
  }

  *#keysToTry(plan: Plan, preferred: Term): Generator<Found<string>> {
    // Keys that are there already come first, which keeps the example small.
    for (const key of new Set([...plan.present.keys(), ...this.#named])) {
      if (!plan.absent.has(key)) yield { value: key };
    }
    const { others, patterns } = this.#declared;
    if (others === "none" && patterns.length === 0) return;

    const { terms } = this.#search;
    const all = [...this.#kept, ...this.#broken];
    const tests = new Set([
      ...all.flatMap((rules) => rules.patterns.map(({ pattern }) => terms.pattern(pattern))),
      ...this.#broken.flatMap(({ names }) => names ?? []),
    ]);
    const unused = terms.not(terms.values([...this.#named, ...plan.present.keys()]));
    const fresh = terms.all([
      terms.kinds("string"),
      unused,
      ...this.#kept.map((r) => r.names ?? ALWAYS),
    ]);
    if (preferred !== NEVER) yield* this.#freshKeys(terms.all([fresh, preferred]), [...tests]);
    yield* this.#freshKeys(fresh, [...tests]);
  }

  /** One key for each way to pass and fail the tests: no rule can tell it from the others. */
  *#freshKeys(names: Term, [test, ...tests]: Term[]): Generator<Found<string>> {
    const { terms } = this.#search;
    const key = this.#search.find(ALWAYS, names) as Found<string> | undefined;
    if (!key) return;
    if (!test) return yield key;
    yield* this.#freshKeys(terms.all([names, test]), tests);
    yield* this.#freshKeys(terms.all([names, terms.not(test)]), tests);
  }

  #build(plan: Plan): Found | undefined {
    const present = new Map(plan.present);
    let { doubt } = plan;
    while (present.size < plan.min) {
      this.#search.terms.budget.spend(present.size);
      const filler = firstFound(this.#keysToTry({ ...plan, present }, NEVER), (key) =>
        !present.has(key.value) && this.#findValue(key.value, ALWAYS) ? key : undefined,
      );
      if (!filler) return undefined;
      present.set(filler.value, ALWAYS);
      doubt ??= filler.doubt;
    }
    const entries = Array.from(present, ([key, demand]) => {
      const found = this.#findValue(key, demand);
      doubt ??= found?.doubt;
      return [key, found?.value];
    });
    return { value: Object.fromEntries(entries), doubt };
  }

  #findValue(key: string, demand: Term): Found | undefined {
    const { terms } = this.#search;
    if (!this.#maySend(key)) return undefined;
    if (!this.#kept.every(({ names }) => !names || this.#isName(key, names))) return undefined;
    const termsOf = (list: ObjectRules[]) => list.flatMap((rules) => rulesForKey(rules, key));
    const given = terms.all([...termsOf(this.#others), demand]);
    return this.#search.find(terms.all(termsOf(this.#own)), given);
  }

  #maySend(key: string): boolean {
    const { names, patterns, others } = this.#declared;
    if (names.has(key) || patterns.some((pattern) => pattern.test(key))) return true;
    return others === "any" || (others === "unclaimed" && !this.#named.has(key));
  }

  #isName(key: string, names: Term): boolean {
    return names !== NEVER && !!this.#search.find(this.#search.terms.values([key]), names);
  }
}
