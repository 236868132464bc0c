import { isRecord } from "@mcpkit/core";
import type { ConfigContext } from "../context.ts";
import type { PolicyRules } from "../model.ts";
import { describeAt, valueAt, type KeyPath } from "../syntax/document.ts";

/** A client's permission, with the way that this client joins a server's name to a tool's. */
interface Permission {
  at: KeyPath;
  pattern: unknown;
  effect: unknown;
  prefixOf: (server: string) => string;
}

const opencodePrefix = (server: string) => `${server.replaceAll(/[^\w-]/g, "_")}_`;
const claudePrefix = (server: string) => `mcp__${opencodePrefix(server)}_`;
const geminiPrefix = (server: string) => `${server}__`;
const zedPrefix = (server: string) => `mcp:${server}:`;

/** The policy that other clients' permissions, elsewhere in the file, amount to. */
export function fileFilters(
  servers: readonly string[],
  { document, notes }: ConfigContext,
): Partial<PolicyRules> {
  const policy = { deny: [] as string[], ask: [] as string[] };
  for (const { at, pattern, effect, prefixOf } of permissionsIn(document.value)) {
    const list = listFor(effect);
    if (list === undefined || typeof pattern !== "string") continue;
    const rules = servers.flatMap((server) => rulesFor(pattern, server, prefixOf(server)));
    if (rules.length === 0) continue;
    policy[list].push(...rules);
    const message = `is enforced as "${list}" for ${rules.join(", ")}, without any exceptions that other permissions make.`;
    notes.push(describeAt(document, at, message));
  }
  for (const [name, profile] of entriesAt(document.value, ["agent", "profiles"])) {
    if (entriesAt(profile, ["context_servers"]).length === 0) continue;
    const message = `Zed's profiles do not limit tools here. To hide tools, list them in "mcpkit.policy.deny".`;
    notes.push(describeAt(document, ["agent", "profiles", name], message));
  }
  return policy;
}

function* permissionsIn(root: unknown): Generator<Permission> {
  if (valueAt(root, ["mcp"]) !== undefined) {
    const prefixOf = opencodePrefix;
    yield { at: ["permission"], pattern: "*", effect: valueAt(root, ["permission"]), prefixOf };
    for (const key of ["tools", "permission"]) {
      for (const [pattern, value] of entriesAt(root, [key])) {
        yield { at: [key, pattern], pattern, effect: valueAt(value, ["*"]) ?? value, prefixOf };
      }
    }
    for (const [index, rule] of itemsAt(root, ["permissions"])) {
      const [pattern, effect] = [valueAt(rule, ["action"]), valueAt(rule, ["effect"])];
      yield { at: ["permissions", index], pattern, effect, prefixOf };
    }
  }
  const lists = [
    [["permissions", "deny"], "deny", claudePrefix],
    [["permissions", "ask"], "ask", claudePrefix],
    [["tools", "exclude"], "deny", geminiPrefix],
    [["excludeTools"], "deny", geminiPrefix],
  ] as const;
  for (const [path, effect, prefixOf] of lists) {
    for (const [index, pattern] of itemsAt(root, path)) {
      yield { at: [...path, index], pattern, effect, prefixOf };
    }
  }
  const zed = ["agent", "tool_permissions", "tools"];
  for (const [pattern, rule] of entriesAt(root, zed)) {
    yield {
      at: [...zed, pattern],
      pattern,
      effect: valueAt(rule, ["default"]),
      prefixOf: zedPrefix,
    };
  }
}

function listFor(effect: unknown): "deny" | "ask" | undefined {
  if (effect === "deny" || effect === false) return "deny";
  return effect === "ask" || effect === "confirm" ? "ask" : undefined;
}

/** A glob on a client's joined name, as rules for one server. */
function rulesFor(pattern: string, server: string, prefix: string): string[] {
  if (pattern.startsWith(prefix)) return [`${server}.${pattern.slice(prefix.length)}`];
  if (`${pattern}__` === prefix && pattern.startsWith("mcp__")) return [`${server}.*`];
  const star = pattern.indexOf("*");
  if (star === -1 || !prefix.startsWith(pattern.slice(0, star))) return [];
  // What follows the star may match the end of the prefix, or only the tool's name.
  const rest = pattern.slice(star);
  const afterSeparator = /^\*_+(.+)/.exec(rest)?.[1];
  return [rest, afterSeparator].filter(Boolean).map((tool) => `${server}.${tool}`);
}

function entriesAt(root: unknown, path: KeyPath): [string, unknown][] {
  const value = valueAt(root, path);
  return isRecord(value) ? Object.entries(value) : [];
}

function itemsAt(root: unknown, path: KeyPath): [number, unknown][] {
  const value = valueAt(root, path);
  return Array.isArray(value) ? [...value.entries()] : [];
}
