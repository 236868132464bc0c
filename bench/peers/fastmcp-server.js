import { FastMCP } from "fastmcp";
import { SMALL_TOOLS } from "./small-tools.js";

// It cannot say which port it was given. In a namespace of the benchmark's own, this one is free.
const HTTP = { host: "127.0.0.1", port: 3917 };

const server = new FastMCP({ name: "fastmcp", version: "1.0.0" });
for (const tool of SMALL_TOOLS) server.addTool(tool);

if (process.argv.includes("--http")) {
  await server.start({ transportType: "httpStream", httpStream: HTTP });
  console.error(`http://${HTTP.host}:${HTTP.port}/mcp`);
} else {
  await server.start({ transportType: "stdio" });
}
