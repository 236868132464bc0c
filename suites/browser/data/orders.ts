import type { CallContext } from "@mcpkit/core";

interface Line {
  /** The product's code @pattern ^[A-Z]{3}-\d+$ */
  sku: string;
  /** @minimum 1 */
  quantity: number;
}

type Payment = { method: "card"; last4: string } | { method: "invoice"; days: number };

interface Category {
  name: string;
  children?: Category[];
  parent?: Category;
}

/**
 * Greets someone.
 * @param name - Who to greet
 * @param tone - How to say it
 * @param times - How often @minimum 1
 * @param shout - In capitals
 * @readonly
 */
export function greet(
  name: string,
  tone: "casual" | "formal" = "casual",
  times?: number,
  shout?: boolean,
) {
  const text = `${tone === "formal" ? "Good day" : "Hello"}, ${name}! `.repeat(times ?? 1).trim();
  return shout ? text.toUpperCase() : text;
}

/**
 * Places an order and returns its receipt.
 * @param customer - Who is buying
 * @param gift - Wrap it, and leave the prices out
 */
export function placeOrder(customer: string, lines: Line[], payment: Payment, gift?: boolean) {
  const total = lines.reduce((sum, { quantity }) => sum + quantity * 12.5, 0);
  return { id: "ord_1042", customer, lines, payment, total, gift: gift ?? false };
}

/** Sorts things into a tree. */
export function classify(
  category: Category,
  point: [number, number],
  note: string | null,
  limit?: number | "all",
  scores?: Record<string, number>,
  anything?: unknown,
) {
  return { category, point, note, limit, scores, anything };
}

/** Always fails. */
export function refund(): string {
  throw new Error("The bank said no");
}

/** Reports progress until it is cancelled. */
export async function importAll(context: CallContext) {
  context.log("info", "Opened the ledger");
  context.progress({ progress: 3, total: 10, message: "Reading March" });
  await new Promise((resolve) => context.signal.addEventListener("abort", resolve));
  console.log("The import was stopped");
}

/** Asks before it ships. */
export async function ship(context: CallContext) {
  const answer = await context.elicit({
    message: "Where should it go?",
    requestedSchema: {
      type: "object",
      properties: { city: { type: "string" }, express: { type: "boolean", default: true } },
      required: ["city"],
    },
  });
  return JSON.stringify(answer.content ?? answer.action);
}

/** Draws a chart. */
export function chart() {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="120" height="60"><script>document.title="taken"</script><path d="M0 60 40 20 80 35 120 0V60z" fill="teal"/></svg>`;
  return { type: "image" as const, data: btoa(svg), mimeType: "image/svg+xml" };
}

export function spin(): string {
  console.log("Spinning");
  for (;;);
}

/** Calls back, which JSON cannot carry. */
export function onOrder(listener: (id: string) => void) {
  listener("ord_1042");
}

/** @resource orders://{id} */
export function order(id: number) {
  return { id, state: "shipped" };
}

/**
 * Asks for an apology.
 * @prompt
 */
export function apology(customer: string, days: number) {
  return `Apologise to ${customer} for a delay of ${days + 1} days.`;
}
