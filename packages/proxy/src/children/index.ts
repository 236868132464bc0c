// This entry loads no MCP SDK: the client is loaded when the first server starts.
export type { Catalog, Child, ChildStatus, Fleet } from "./child.ts";
export { describeServers, formatServers } from "./describe.ts";
export type { ServerDescription } from "./describe.ts";
export { createFleet } from "./fleet.ts";
export type { CreateFleetOptions, ModuleCommand } from "./options.ts";
