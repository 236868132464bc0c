import type { Subschema } from "@mcpkit/core";
import { change, isBreaking } from "../change.ts";
import { ALWAYS, NEVER } from "../subtype/term.ts";
import type { Comparison, Place } from "./comparison.ts";
import { compareNotes } from "./notes.ts";
import { pairObjects } from "./pair-variants.ts";
import type { Position } from "./position.ts";
import { compareProperties } from "./properties.ts";
import { explainEasing, explainRemainder, explainValues } from "./values.ts";

/** Whether changes at or below a place account for what it lost and gained. */
interface Explained {
  breaks: boolean;
  eases: boolean;
}

/**
 * Goes through both schemas side by side to say what changed and where. It never decides that a
 * change is safe: a place that lost values, for a reason that nothing below it names, is reported.
 */
export class Walk {
  readonly #comparison: Comparison;
  readonly #visited = new Map<string, Explained>();
  readonly #ids = new Map<Subschema, number>();

  constructor(comparison: Comparison) {
    this.#comparison = comparison;
  }

  visit(given: Place): Explained {
    const comparison = this.#comparison;
    comparison.terms.budget.spend(10);
    const place = {
      ...given,
      mayBreak: given.mayBreak && !!comparison.findBreak(given),
      mayEase: given.mayEase && !!comparison.findEase(given),
    };
    // A shared or recursive type is reported once, at the first path that reaches it.
    const id = [this.#idOf(place.before), this.#idOf(place.after), place.mayBreak].join(" ");
    const earlier = this.#visited.get(id);
    if (earlier) return earlier;
    this.#visited.set(id, { breaks: true, eases: true });

    const start = comparison.findings.length;
    compareNotes(comparison, place);
    explainValues(comparison, place);
    const below = [...this.#objectPlaces(place), ...this.#arrayPlaces(place)];
    const here = comparison.findings.slice(start);
    const explained = below.map((child) => this.visit(child));

    const result = {
      breaks: here.some(isBreaking) || explained.some(({ breaks }) => breaks),
      eases: explained.some(({ eases }) => eases) || here.some(({ kind }) => !isNote(kind)),
    };
    if (place.mayBreak && !result.breaks) result.breaks = explainRemainder(comparison, place);
    if (place.mayEase && !result.breaks && !result.eases) {
      explainEasing(comparison, place);
      result.eases = true;
    }
    this.#visited.set(id, result);
    return result;
  }

  /** Records a break at the root that the walk could not place. */
  finish(): void {
    const comparison = this.#comparison;
    const found = comparison.findBreak(comparison.root);
    if (!found || comparison.findings.some(isBreaking)) return;
    const kind = comparison.direction === "input" ? "subschema-changed" : "output-widened";
    comparison.record(change(kind, `the schema of ${comparison.nameOf("")} changed`), "", found);
  }

  #objectPlaces(place: Place): Place[] {
    const { solver } = this.#comparison;
    const pairings = pairObjects(solver, place.before.variants, place.after.variants);
    return pairings.flatMap((pairing) => compareProperties(this.#comparison, place, pairing));
  }

  #arrayPlaces(place: Place): Place[] {
    const { solver, terms } = this.#comparison;
    const arraysOf = ({ variants }: Position) =>
      variants.filter(({ term }) => solver.project(term, "array") !== NEVER);
    const [before, after] = [arraysOf(place.before), arraysOf(place.after)];
    const both = [...before, ...after];
    if (before.length === 0 || after.length === 0) return [];
    if (both.every(({ term }) => solver.project(term, "array") === ALWAYS)) return [];

    const tail = both.reduce((most, { tupleLength }) => Math.max(most, tupleLength), 0);
    const places = Array.from({ length: tail + 1 }, (_, at): Place => {
      const skipped = Array.from({ length: at }, () => ALWAYS);
      return {
        ...place,
        path: `${place.path}[${at < tail ? at : ""}]`,
        before: place.before.child(before.map((variant) => variant.itemAt(at))),
        after: place.after.child(after.map((variant) => variant.itemAt(at))),
        reach(item) {
          const array = terms.array({ prefix: [...skipped, item], min: at + 1 });
          return place.reach(terms.all([terms.kinds("array"), array]));
        },
      };
    });
    return places.filter((item) => item.before.term !== NEVER && item.after.term !== NEVER);
  }

  #idOf({ schemas }: Position): string {
    const ids = schemas.map((schema) => {
      if (!this.#ids.has(schema)) this.#ids.set(schema, this.#ids.size);
      return this.#ids.get(schema);
    });
    return [...new Set(ids)].join();
  }
}

function isNote(kind: string): boolean {
  return /^(default|deprecation|.*-description)-changed$/.test(kind);
}
