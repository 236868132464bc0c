import type { ApiTool } from "../api.ts";
import { indexTools } from "./tool-index.ts";

export type Printer = (tools: readonly ApiTool[]) => Promise<string>;

/** No declaration is shorter, so more tools than fit at this size need not be printed to know it. */
const LEAST_DECLARATION = 12;
const SHRINK = 0.7;

/** All of the declarations, or else an index. */
export async function allOrIndex(
  tools: readonly ApiTool[],
  room: number,
  print: Printer,
): Promise<string> {
  const text = await printWithin(tools, room, print);
  return (
    text ?? indexTools(`These ${tools.length} tools are too many to declare at once.`, tools, room)
  );
}

/** As many declarations as fit, from the first, and an index of the rest. One tool is always given. */
export async function firstThatFit(
  tools: readonly ApiTool[],
  room: number,
  print: Printer,
  most = tools.length,
): Promise<string> {
  const indexRoom = Math.floor(room / 4);
  for (
    let count = Math.min(most, tools.length);
    ;
    count = Math.max(1, Math.floor(count * SHRINK))
  ) {
    const [shown, rest] = [tools.slice(0, count), tools.slice(count)];
    const text = await printWithin(shown, rest.length > 0 ? room - indexRoom : room, print);
    if (text === undefined) continue;
    return rest.length > 0 ? text + indexTools("These were left out.", rest, indexRoom) : text;
  }
}

async function printWithin(tools: readonly ApiTool[], room: number, print: Printer) {
  if (tools.length <= 1) return print(tools);
  if (tools.length * LEAST_DECLARATION > room) return undefined;
  const text = await print(tools);
  return text.length <= room ? text : undefined;
}
