import { createTermReader } from "./terms.ts";
import { STOP_WORDS } from "./vocabulary/stop-words.ts";

const BOUNDARY = /[,;]\s|\s(?:and|then)\s/i;
const MOST_CLAUSES = 4;

/** The parts of a query that asks for several things, or none when it asks for one. */
export function clausesOf(query: string): string[] {
  const readTerms = createTermReader();
  const isRequest = (part: string) => readTerms(part).filter((t) => !STOP_WORDS.has(t)).length > 1;
  const clauses = query.split(BOUNDARY).filter(isRequest);
  return clauses.length > 1 ? clauses.slice(0, MOST_CLAUSES) : [];
}
