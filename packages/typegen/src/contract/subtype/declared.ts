import { ALWAYS, NEVER, type ObjectRules } from "./term.ts";

/** The keys that a sender uses. */
export interface Declared {
  names: ReadonlySet<string>;
  patterns: readonly RegExp[];
  /**
   * Keys beyond those. `unclaimed` is for an object that tolerates extras: they may be sent, but
   * are taken not to collide with a name that the other schema declares.
   */
  others: "none" | "unclaimed" | "any";
}

export function declaredBy(own: readonly ObjectRules[], isBareObjectOpen: boolean): Declared {
  const names = new Set(
    own.flatMap(({ properties, required }) => [...properties.keys(), ...required]),
  );
  const patterns = own.flatMap((rules) => rules.patterns.map(({ pattern }) => pattern));
  return { names, patterns, others: othersOf(own, isBareObjectOpen) };
}

function othersOf(own: readonly ObjectRules[], isBareObjectOpen: boolean): Declared["others"] {
  const rests = own.flatMap(({ rest }) => rest ?? []);
  const isListed = own.some(({ listed }) => listed);
  if (rests.includes(NEVER)) return "none";
  if (rests.length > 0) return isListed && rests.every((r) => r === ALWAYS) ? "unclaimed" : "any";
  if (isListed || own.some(({ patterns }) => patterns.length > 0)) return "none";
  return isBareObjectOpen || own.some(({ names }) => names) ? "any" : "unclaimed";
}
