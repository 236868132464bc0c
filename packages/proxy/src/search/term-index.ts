import type { Tool } from "@mcpkit/core";
import { type Effect, effectOfTool } from "./effects.ts";
import { createTermReader, stem } from "./terms.ts";
import { textOfTool, type ToolText } from "./tool-text.ts";
import { STOP_WORDS } from "./vocabulary/stop-words.ts";

export interface IndexedTool {
  /** Where it stands in the index. */
  position: number;
  server: string;
  name: string;
  isDeprecated: boolean;
  effect: Effect | undefined;
  /** The terms of its name, but for those of its server's. */
  nameTerms: string[];
}

export interface IndexedServer {
  /** The terms of its name. */
  terms: string[];
  tools: IndexedTool[];
}

interface Postings {
  /** How strongly each tool, by its position, is about the term: from 0 to 1. */
  strengths: Map<number, number>;
  /** The sum of the strengths: a passing mention makes a term less common than a name does. */
  spread: number;
}

/** A field's weight, and the number of terms past which each of them counts for less. */
const FIELDS: Record<keyof ToolText, { weight: number; usualLength: number }> = {
  name: { weight: 3, usualLength: 4 },
  title: { weight: 1, usualLength: 5 },
  summary: { weight: 1.5, usualLength: 10 },
  details: { weight: 0.8, usualLength: 30 },
  parameterNames: { weight: 0.4, usualLength: 12 },
  choices: { weight: 1, usualLength: 12 },
  parameterDetails: { weight: 0.35, usualLength: 40 },
};
const SERVER_WEIGHT = 3;
const SATURATION = 1.1;

/** Which tools each term occurs in, and how strongly. */
export class TermIndex {
  readonly servers: IndexedServer[] = [];
  readonly tools: IndexedTool[] = [];
  readonly postings = new Map<string, Postings>();

  constructor(servers: readonly { name: string; tools: readonly Tool[] }[]) {
    const readTerms = createTermReader();
    for (const { name: server, tools } of servers) {
      const terms = readTerms(server);
      const indexed = tools.map((tool) => this.#add(server, terms, tool, readTerms));
      this.servers.push({ terms, tools: indexed });
    }
  }

  /** High for a rare term. The floor makes two common matches beat one rare one. */
  rarity(term: string): number {
    const spread = this.postings.get(term)?.spread ?? 0;
    return 1 + Math.log(1 + (this.tools.length + 1) / (spread + 1));
  }

  #add(server: string, serverTerms: string[], tool: Tool, readTerms: (text: string) => string[]) {
    const text = textOfTool(tool);
    text.name = splitCompounds(text.name, `${text.title} ${text.summary} ${server}`);
    const weights = new Map(serverTerms.map((term) => [term, SERVER_WEIGHT]));
    for (const [field, { weight, usualLength }] of Object.entries(FIELDS)) {
      const terms = new Set(readTerms(text[field as keyof ToolText]));
      const share = weight / Math.sqrt(Math.max(1, terms.size / usualLength));
      for (const term of terms) weights.set(term, (weights.get(term) ?? 0) + share);
    }

    const nameTerms = readTerms(text.name);
    const indexed: IndexedTool = {
      position: this.tools.length,
      server,
      name: tool.name,
      isDeprecated: /\bdeprecated\b/i.test(`${text.title} ${text.summary}`),
      effect: effectOfTool(tool, nameTerms),
      nameTerms: nameTerms.filter((t) => !serverTerms.includes(t) && !STOP_WORDS.has(t)),
    };
    this.tools.push(indexed);
    for (const [term, weight] of weights) {
      let postings = this.postings.get(term);
      if (!postings) this.postings.set(term, (postings = { strengths: new Map(), spread: 0 }));
      const strength = weight / (weight + SATURATION);
      postings.strengths.set(indexed.position, strength);
      postings.spread += strength;
    }
    return indexed;
  }
}

/** Parts `listfiles` into two words when the text around it has both. */
function splitCompounds(name: string, context: string): string {
  return name.replace(/[a-z]{8,30}/g, (word) => {
    const words = new Set(context.toLowerCase().match(/[a-z]{3,}/g));
    if (words.has(word)) return word;
    for (const head of words) {
      const tail = word.slice(head.length);
      if (word.startsWith(head) && (words.has(tail) || words.has(stem(tail)))) {
        return `${word} ${head} ${tail}`;
      }
    }
    return word;
  });
}
