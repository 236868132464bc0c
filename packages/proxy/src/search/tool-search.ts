import type { Tool } from "@mcpkit/core";
import { clausesOf } from "./clauses.ts";
import { diversify } from "./diversify.ts";
import { readQuery } from "./query.ts";
import { rankTools } from "./rank.ts";
import { type IndexedTool, TermIndex } from "./term-index.ts";

export interface SearchedServer {
  readonly name: string;
  readonly tools: readonly Tool[];
}

export interface ToolMatch {
  server: string;
  name: string;
}

export interface SearchOptions {
  limit: number;
  /** Looks in these servers alone. */
  servers?: readonly string[];
}

export interface ToolSearch {
  /** The best tools first. A query that matches nothing gives none. */
  search(query: string, options: SearchOptions): ToolMatch[];
}

const MAX_QUERY_LENGTH = 1000;

export function indexTools(servers: readonly SearchedServer[]): ToolSearch {
  const index = new TermIndex(servers);
  const bySpelling = new Map<string, IndexedTool[]>();
  for (const tool of index.tools) {
    for (const spelling of [tool.name, `${tool.server}.${tool.name}`].map(looseSpelling)) {
      const tools = bySpelling.get(spelling) ?? [];
      tools.push(tool);
      bySpelling.set(spelling, tools);
    }
  }

  function search(query: string, { limit, servers: wanted }: SearchOptions): ToolMatch[] {
    const isWanted = ({ server }: IndexedTool) => !wanted || wanted.includes(server);
    const rank = (text: string) =>
      rankTools(index, readQuery(text, index.postings)).filter(({ tool }) => isWanted(tool));
    const text = query.slice(0, MAX_QUERY_LENGTH);
    const whole = diversify(rank(text));
    const forClauses = clausesOf(text).flatMap((clause) => rank(clause)[0]?.tool ?? []);
    const matching = [...whole.slice(0, 1), ...forClauses, ...whole];

    const typed = query.trim();
    const named = (bySpelling.get(looseSpelling(typed)) ?? []).filter(isWanted);
    const exact = named.filter(({ server, name }) => [name, `${server}.${name}`].includes(typed));
    return [...new Set([...exact, ...named, ...matching])]
      .slice(0, limit)
      .map(({ server, name }) => ({ server, name }));
  }

  return { search };
}

/** The same for `git.list-refs`, `git/list_refs` and `gitListRefs`. */
function looseSpelling(name: string): string {
  return name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "") || name;
}
