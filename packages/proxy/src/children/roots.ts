import { isDeepStrictEqual } from "node:util";
import type { CallContext, Caller, Root } from "@mcpkit/core";

/** A script hands one `listRoots` to all its calls, so its client is asked once. */
const answers = new WeakMap<CallContext["listRoots"], Promise<Root[]>>();

/**
 * The roots of a server that opted in. A legacy server asks for them when it pleases, and a client
 * can be asked only during a call, so they are fetched ahead and kept here.
 */
export class Roots {
  #known?: { caller: Caller; roots: Root[] };
  #given?: { caller: Caller; roots: Root[] };
  #wasAskedEarly = false;

  /** Asks the client. One without roots has none to give. */
  async learn({ caller, capabilities, listRoots }: CallContext, key?: string): Promise<Root[]> {
    if (!capabilities.roots) {
      if (this.#known?.caller !== caller) this.#known = { caller, roots: [] };
      return this.#known.roots;
    }
    const answer = answers.get(listRoots) ?? listRoots({ key });
    answers.set(listRoots, answer);
    try {
      this.#known = { caller, roots: await answer };
      return this.#known.roots;
    } catch (error) {
      answers.delete(listRoots);
      throw error;
    }
  }

  /** For a server that asks. */
  give(): Root[] {
    this.#given = this.#known;
    this.#wasAskedEarly = this.#known === undefined;
    return this.#given?.roots ?? [];
  }

  /** Whether the server asked before any client was there, and one now has roots for it. */
  get isOwedRoots(): boolean {
    return this.#wasAskedEarly && this.hasChanged;
  }

  /** Whether the server holds other roots than the client's. */
  get hasChanged(): boolean {
    return !isDeepStrictEqual(this.#given?.roots ?? [], this.#known?.roots ?? []);
  }

  /** A new run of the server holds none. */
  forgetGiven(): void {
    this.#given = undefined;
    this.#wasAskedEarly = false;
  }

  /** A shared server's roots are shown only to the caller whose they are. */
  givenBy(caller: Caller): Root[] | undefined {
    return this.#given?.caller === caller ? this.#given.roots : undefined;
  }
}
