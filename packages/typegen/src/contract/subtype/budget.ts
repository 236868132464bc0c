/** Thrown to abandon a comparison that cannot be finished. Its message says why. */
export class Undecidable extends Error {}

/** Counts steps, not time, so that a verdict is the same on every machine. */
export class Budget {
  #left: number;

  constructor(steps: number) {
    this.#left = steps;
  }

  spend(steps = 1): void {
    this.#left -= steps;
    if (this.#left < 0) throw new Undecidable("the schemas have too many combinations to compare");
  }
}

/** Why a comparison was abandoned. Anything else that was thrown is a bug, and is thrown again. */
export function reasonForGivingUp(thrown: unknown): string {
  if (thrown instanceof Undecidable) return thrown.message;
  if (thrown instanceof RangeError) return "the schemas are nested too deeply to compare";
  throw thrown;
}
