import type { CallContext } from "@mcpkit/core";
import { atMost } from "../../children/waiting.ts";
import type { Api, ApiServer } from "../api.ts";
import type { Services } from "../services.ts";
import { checkScript, type FoundMistake, type RefusalOf } from "./check-script.ts";
import type { Outline } from "./outline.ts";
import { findReferences } from "./references.ts";

export interface PreflightOptions {
  context: CallContext;
  refusalOf: RefusalOf;
  /** The longest that each wait for servers may take. */
  patienceMs: number;
}

/** Checks a script against the catalogs of the servers that it names, and waits for no other. */
export async function preflight(
  services: Services,
  outline: Outline,
  { context, refusalOf, patienceMs }: PreflightOptions,
): Promise<FoundMistake[]> {
  const api = () => services.api(context.caller);
  const named = namedServers(outline, api());
  if (named.some(({ catalog }) => !catalog)) {
    const names = named.map(({ name }) => name);
    await atMost(patienceMs, services.fleet.settle(context, names));
  }

  const mistakes = checkScript(outline, api(), refusalOf);
  const doubted = findReferences(outline, api())
    .filter(({ use }) => mistakes.some((mistake) => mistake.use === use))
    .flatMap(({ servers }) => servers);
  if (doubted.length === 0) return mistakes;

  // A catalog may be older than its server, and a correct script must not be refused for that.
  const refreshing = Array.from(new Set(doubted), ({ child }) =>
    child.liveCatalog(context, { refresh: true }),
  );
  await atMost(patienceMs, Promise.allSettled(refreshing));
  return checkScript(outline, api(), refusalOf);
}

function namedServers(outline: Outline, api: Api): readonly ApiServer[] {
  const references = findReferences(outline, api);
  // `Object.keys(tools)` is about every server; `const { memory } = tools` is not.
  const listsAll = references.some(
    ({ use }) =>
      use.name === "tools" &&
      use.members.length === 0 &&
      outline.ancestorsOf(use.node)[0]?.type !== "VariableDeclarator",
  );
  return listsAll ? api.servers : [...new Set(references.flatMap(({ servers }) => servers))];
}
