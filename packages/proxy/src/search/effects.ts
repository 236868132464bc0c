import type { Tool } from "@mcpkit/core";
import { stem } from "./terms.ts";
import {
  DETERMINERS,
  JOINING_WORDS,
  QUESTION_WORDS,
  TWO_WAY_VERBS,
  VERBS,
} from "./vocabulary/verbs.ts";

/** What a tool does to the world, or what a query asks to have done. */
export type Effect = keyof typeof VERBS;

// In a name with two verbs, the earlier effect here decides: `post_search` reads.
const EFFECTS = ["delete", "read", "write"] as const;
const BY_WORD = new Map(
  EFFECTS.flatMap((effect) => VERBS[effect].split(/\s+/).map((verb) => [verb, effect] as const)),
);
const BY_TERM = new Map(Array.from(BY_WORD, ([verb, effect]) => [stem(verb), effect]));
const PREAMBLE =
  /^\s*(?:please|(?:can|could) you|how (?:to|(?:do|can) (?:i|we))|(?:i )?(?:want|need) to)\b/;

export function isCommonVerb(term: string): boolean {
  return BY_TERM.has(term);
}

export function effectOfTool(tool: Tool, nameTerms: readonly string[]): Effect | undefined {
  if (tool.annotations?.readOnlyHint === true) return "read";
  return EFFECTS.find((effect) => nameTerms.some((term) => BY_TERM.get(term) === effect));
}

/** Empty when the query does not say. Words count unstemmed, as "changed files" asks for no change. */
export function effectsOfQuery(query: string): Set<Effect> {
  const words =
    query
      .toLowerCase()
      .replace(PREAMBLE, "")
      .match(/[a-z]+/g) ?? [];
  const [first = "", second = ""] = words;
  if (QUESTION_WORDS.has(first)) return new Set(["read"]);

  const effects = new Set<Effect>();
  // Most verbs that no list has are changes: "archive the card".
  if (DETERMINERS.has(second) && !BY_WORD.has(first) && !TWO_WAY_VERBS.has(first))
    effects.add("write");
  let awaitsVerb = true;
  for (const word of words) {
    const effect = BY_WORD.get(word);
    if (effect && awaitsVerb) effects.add(effect);
    awaitsVerb = JOINING_WORDS.has(word) || (awaitsVerb && !effect);
  }
  return effects;
}

/** Whether a tool does something other than what was asked for. */
export function isAtOdds(asked: ReadonlySet<Effect>, effect: Effect | undefined): boolean {
  if (!effect || asked.has(effect)) return false;
  if (effect === "delete") return true;
  // A tool that updates is often the one that removes, closes or cancels.
  return asked.size > 0 && !(effect === "write" && asked.has("delete"));
}
