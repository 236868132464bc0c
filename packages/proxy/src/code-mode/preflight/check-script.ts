import { nearest } from "@mcpkit/core";
import { BUILTIN_GLOBALS } from "@mcpkit/sandbox";
import type { ScriptNode } from "@mcpkit/sandbox/script";
import { isReadOnly } from "../../policy/policy.ts";
import type { Api, ApiTool } from "../api.ts";
import { readLiteral } from "./literal.ts";
import { type Mistake, unknownTool, wrongArguments } from "./mistakes.ts";
import type { Outline, Use } from "./outline.ts";
import { findReferences, reachesAnyGlobal, type Reference } from "./references.ts";
import { findShadowing } from "./shadowing.ts";

export interface FoundMistake extends Mistake {
  use: Use;
  /** Set when the call is well formed and the policy refuses it. */
  denied?: ApiTool;
}

/** Why the policy refuses a tool, if it does. */
export type RefusalOf = (tool: ApiTool) => string | undefined;

const GLOBALS = new Set<string>([...BUILTIN_GLOBALS, "mcp", "arguments"]);
const MOST_MISTAKES = 10;

/**
 * The mistakes for which a script is refused before its first call. A wrong call that the script
 * may skip or catch is left to run time, unless something could be changed before it is reached.
 */
export function checkScript(outline: Outline, api: Api, refusalOf: RefusalOf): FoundMistake[] {
  const references = findReferences(outline, api);
  const changes = references.filter(({ tool }) => !tool || !isReadOnly(tool.tool));
  const inspected = new Set(references.filter(({ isCall }) => !isCall).map(({ use }) => use.name));

  function mustRefuse({ use, denied }: FoundMistake, tool?: ApiTool): boolean {
    const ancestors = outline.ancestorsOf(use.node);
    if (!ancestors.some(mayAvoidFailure)) return true;
    // A script that looks at what exists, or expects a refusal, has its own plan.
    if (denied || (!tool && inspected.has(use.name))) return false;
    const isDeferred = ancestors.some(({ type }) => type.includes("Function"));
    return changes.some(
      (other) => other.use !== use && (isDeferred || other.use.node.end <= use.node.end),
    );
  }

  const found: FoundMistake[] = [];
  for (const reference of references) {
    if (found.length >= MOST_MISTAKES) break;
    const mistake = reference.isCall ? checkCall(reference, api, refusalOf) : undefined;
    if (mistake && mustRefuse(mistake, reference.tool)) found.push(mistake);
  }
  const shadowed = findShadowing(outline, api)
    .filter(({ isCertain }) => isCertain)
    .map(({ use, hint }) => ({ use, message: hint }));
  const others = [...shadowed, ...findUnknownGlobals(outline, api, references)];
  return [
    ...found,
    ...others.slice(0, MOST_MISTAKES).filter((mistake) => mustRefuse(mistake)),
  ].toSorted((a, b) => a.use.node.start - b.use.node.start);
}

function checkCall(reference: Reference, api: Api, refusalOf: RefusalOf): FoundMistake | undefined {
  const { use, servers, unknownServer, spelling, tool } = reference;
  if (unknownServer !== undefined)
    return { use, message: api.describeUnknownServer(unknownServer) };
  if (spelling === undefined || servers.some(({ catalog }) => !catalog)) return undefined;
  if (!tool) return { use, ...unknownTool(servers, spelling) };

  const refusal = refusalOf(tool);
  if (refusal !== undefined) return { use, message: refusal, denied: tool };
  const [argument] = use.call?.arguments ?? [];
  const mistake = wrongArguments(tool, (argument && readLiteral(argument)) ?? {});
  return mistake && { use, ...mistake };
}

/** Calls on a name that is nobody's, such as a misspelt server. */
function findUnknownGlobals(outline: Outline, api: Api, references: Reference[]): FoundMistake[] {
  if (reachesAnyGlobal(outline)) return [];
  const known = new Set([...outline.ownNames, ...references.map(({ use }) => use.name)]);
  // A name that is also used without a call may be tested with `typeof`.
  for (const { name, call, members } of outline.uses)
    if (!call && members.length === 0) known.add(name);

  const unknown = outline.uses.filter(
    ({ name, call }) => call && !known.has(name) && !GLOBALS.has(name),
  );
  return unknown.slice(0, MOST_MISTAKES).flatMap((use) => {
    const tools = api.servers.flatMap((server) => server.tools);
    const declare = tools.find(({ method }) => method === (use.members[0] ?? use.name));
    const meant = declare?.label ?? nearest(use.name, api.byIdentifier.keys());
    // With no call at stake, the sandbox says best what it lacks.
    if (meant === undefined && references.length === 0) return [];
    const hint = meant === undefined ? describeGlobals(api) : `Did you mean ${meant}?`;
    return [{ use, declare, message: `${use.name} is not defined. ${hint}` }];
  });
}

export function describeGlobals(api: Api): string {
  const names = [...api.byIdentifier.keys(), "tools", "mcp"].join(", ");
  return `A script has no network, files or imports. Beside JavaScript's built-ins it has: ${names}.`;
}

function mayAvoidFailure(node: ScriptNode): boolean {
  switch (node.type) {
    case "IfStatement":
    case "ConditionalExpression":
    case "LogicalExpression":
    case "SwitchCase":
    case "ChainExpression":
      return true;
    case "TryStatement":
      return Boolean(node.handler);
    case "CallExpression": {
      const method = node.callee.type === "MemberExpression" ? node.callee.property : undefined;
      return method?.type === "Identifier" && ["catch", "allSettled", "any"].includes(method.name);
    }
    default:
      return false;
  }
}
