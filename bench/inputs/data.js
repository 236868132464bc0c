const REGIONS = ["north", "south", "east", "west", "centre"];

/** About `megabytes` of JSON: a list of orders. */
export function ordersJson(megabytes) {
  const orders = Array.from({ length: megabytes * 8000 }, (_, id) => ({
    id,
    region: REGIONS[(id * 7) % REGIONS.length],
    customer: `Customer ${(id * 31) % 1000}`,
    cents: (id * 7919) % 50_000,
    tags: ["web", id % 3 === 0 ? "gift" : "repeat"],
    note: "Leave it at the door",
  }));
  return JSON.stringify(orders);
}

/** The end of a script that has `orders`. It is plain JavaScript, which every peer runs. */
export const GROUP_ORDERS = `
  const totals = {};
  for (const order of orders) totals[order.region] = (totals[order.region] ?? 0) + order.cents;
  return totals;`;

/** `megabytes` of text, in lines. It has few characters that JSON escapes. */
export function logText(megabytes) {
  const line = (id) =>
    `Order ${id} was sent to the ${REGIONS[id % REGIONS.length]}`.padEnd(99, ".");
  return Array.from({ length: megabytes * 10_000 }, (_, id) => `${line(id)}\n`).join("");
}
