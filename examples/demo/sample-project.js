import { mkdir, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { join } from "node:path";

const CUSTOMERS = ["Acme", "Borealis", "Cobalt", "Dunmore", "Eastgate", "Fernhill", "Granite"];
const ORDERS_PER_MONTH = 100;

/** Fills a folder with a year of made-up orders and an mcp.json for the two official servers. */
export async function writeSampleProject(folder) {
  const data = join(folder, "orders");
  await mkdir(data);
  for (let month = 1; month <= 12; month++) {
    const name = `2026-${String(month).padStart(2, "0")}`;
    const orders = Array.from({ length: ORDERS_PER_MONTH }, (_, i) =>
      order(name, month * ORDERS_PER_MONTH + i),
    );
    await writeFile(join(data, `orders-${name}.json`), JSON.stringify(orders));
  }

  const mcpServers = {
    filesystem: officialServer("filesystem", data),
    memory: {
      ...officialServer("memory"),
      env: { MEMORY_FILE_PATH: join(folder, "memory.jsonl") },
    },
  };
  const config = join(folder, "mcp.json");
  await writeFile(config, JSON.stringify({ mcpServers }));
  return { config, mcpServers };
}

function order(month, id) {
  return {
    id,
    date: `${month}-${String((id % 28) + 1).padStart(2, "0")}`,
    customer: CUSTOMERS[(id * id + (id >> 3)) % CUSTOMERS.length],
    total: 20 + ((id * 7919) % 480),
    status: id % 11 === 0 ? "refunded" : "paid",
  };
}

function officialServer(name, ...args) {
  const { resolve } = createRequire(import.meta.url);
  const script = resolve(`@modelcontextprotocol/server-${name}/dist/index.js`);
  return { command: process.execPath, args: [script, ...args] };
}
