import type { Api } from "../api.ts";
import type { Outline, Use } from "./outline.ts";

export interface Shadowing {
  use: Use;
  hint: string;
  /** As in `const memory = await memory.read_graph()`, which cannot work. */
  isCertain: boolean;
}

/** Calls meant for a server that may reach a variable of the same name instead. */
export function findShadowing(outline: Outline, api: Api): Shadowing[] {
  return outline.uses.flatMap((use) => {
    const { name, members, call } = use;
    if (!call || !outline.ownNames.has(name)) return [];
    const [first = "", second = ""] = members;
    const server = name === "tools" ? api.byName.get(first) : api.byIdentifier.get(name);
    if (!server?.byName.has(name === "tools" ? second : first)) return [];

    const hidden = name === "tools" ? "the `tools` global" : `the server "${server.name}"`;
    const hint = `The script's own variable \`${name}\` shadows ${hidden}. Rename the variable.`;
    return [{ use, hint, isCertain: isInOwnInitializer(use, outline) }];
  });
}

function isInOwnInitializer(use: Use, outline: Outline): boolean {
  const ancestors = outline.ancestorsOf(use.node);
  const at = ancestors.findIndex(
    ({ type }) => type === "VariableDeclarator" || type.includes("Function"),
  );
  const [declarator, declaration] = at < 0 ? [] : ancestors.slice(at);
  return (
    declarator?.type === "VariableDeclarator" &&
    declarator.id.type === "Identifier" &&
    declarator.id.name === use.name &&
    declaration?.type === "VariableDeclaration" &&
    declaration.kind !== "var"
  );
}
