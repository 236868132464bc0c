/** What mcp-gen read differently in a file, and what a schema alone does not show. */
export interface SourceHints {
  /** Private and `@internal` members, which mcp-gen listed like any other. */
  hiddenMembers: ReadonlySet<string>;
  /** Members with no `?` whose type allows `undefined`, which mcp-gen called required. */
  maybeUndefined: ReadonlySet<string>;
  /** Exports whose result may be `undefined`, which mcp-gen left out of its type. */
  undefinedResults: ReadonlySet<string>;
  /** Some list or record may hold `undefined`, which mcp-gen left out too. */
  hasUndefinedItems: boolean;
  /** The `@pattern` and `@format NAME` tags in use. Any other pattern or format comes from a type. */
  stringTags?: ReadonlySet<string>;
  /** Without `strictNullChecks`, mcp-gen saw no `null`. */
  dropsNull: boolean;
}

export const NO_HINTS: SourceHints = {
  hiddenMembers: new Set(),
  maybeUndefined: new Set(),
  undefinedResults: new Set(),
  hasUndefinedItems: false,
  dropsNull: false,
};

/** The one function of this entry that reads files. It loads the compiler. */
export async function readSourceHints(file: string, tsconfig?: string): Promise<SourceHints> {
  const { inspectSource } = await import("./inspect-source.ts");
  return inspectSource(file, tsconfig);
}
