import { declareTools, type DeclareToolsOptions } from "@mcpkit/typegen/declarations";
import type { Api, ApiTool } from "../api.ts";
import type { Services } from "../services.ts";

export type DeclareOptions = Omit<DeclareToolsOptions, "only">;

/** The declarations of some tools, with the shapes that have been seen in their results. */
export async function declare(
  { shapes }: Services,
  api: Api,
  tools: readonly ApiTool[],
  options: DeclareOptions = {},
): Promise<string> {
  const wanted = new Set(tools.map(({ child }) => child));
  const servers = await Promise.all(
    api.servers.map(async ({ name, child, catalog }) => ({
      name,
      tools: catalog?.tools ?? [],
      observed: wanted.has(child) ? await shapes.shapesOf(child.fingerprint) : undefined,
    })),
  );
  const only = tools.map(({ child, tool }) => ({ server: child.name, name: tool.name }));
  return declareTools(servers, { ...options, only });
}

/** Someone else's text as TypeScript comments, whatever line breaks it holds. */
export function comment(text: string): string {
  return text
    .split(/[\r\n\u2028\u2029]+/)
    .map((line) => `// ${line}\n`)
    .join("");
}
