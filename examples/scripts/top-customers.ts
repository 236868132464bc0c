// Reads every month's orders, remembers the three best customers, and returns them.
const listing = await filesystem.search_files({ path: ".", pattern: "**/orders-*.json" });
const paths = listing.content.split("\n");
const files = await Promise.all(paths.map((path) => filesystem.read_text_file({ path })));
const orders = files.flatMap((file) => JSON.parse(file.content));

const totals = new Map<string, number>();
for (const { customer, total, status } of orders) {
  if (status !== "refunded") totals.set(customer, (totals.get(customer) ?? 0) + total);
}
const best = [...totals].sort((a, b) => b[1] - a[1]).slice(0, 3);

await memory.create_entities({
  entities: best.map(([name, total]) => ({
    name,
    entityType: "customer",
    observations: [`Spent ${total.toLocaleString("en-US")} this year`],
  })),
});

console.log(`Read ${orders.length} orders in ${paths.length} files.`);
return Object.fromEntries(best);
