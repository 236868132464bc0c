import type { Doc } from "./jsdoc.ts";
import { CONSTRAINTS } from "./keywords.ts";

export type ParameterDocs = ReadonlyMap<string, Doc>;

/** No parameter can have this name, so it is the key of `@returns`. */
export const RETURNS = "return";
/** The key of constraints that follow no `@param`. */
export const UNATTACHED = "";

// `{type} [name=default] - text`, of which only the name must be there.
const PARAM =
  /^(?:\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*\}\s*)?(?:\[([^\]=]+)[^\n]*?\](?=\s|$)|(?:\.\.\.)?([^\s:]+):?)\s*/;

/**
 * What a function's comment says of each parameter, in order, by name or by a path such as
 * `options.limit`. A constraint belongs to the `@param` before it.
 */
export function parameterDocs({ tags }: Doc): Map<string, Doc> {
  let current: Doc = { description: "", tags: [] };
  const docs = new Map([[UNATTACHED, current]]);
  for (const tag of tags) {
    if (/^(param|arg|argument|returns?)$/.test(tag.name)) {
      const written = tag.name.startsWith("return") ? asParam(tag.text) : tag.text;
      const [head = "", optional, plain] = PARAM.exec(written) ?? [];
      current = { description: written.slice(head.length).replace(/^[-–—](\s+|$)/, ""), tags: [] };
      docs.set((optional ?? plain ?? "?").trim().replaceAll("[]", ""), current);
    } else if (CONSTRAINTS.has(tag.name) || tag.name.startsWith("default")) {
      current.tags.push(tag);
    }
  }
  return docs;
}

function asParam(returnsText: string): string {
  return `${RETURNS} ${returnsText.replace(/^\{.*\}\s+(?=\S)|^\{.*\}$/, "")}`;
}
