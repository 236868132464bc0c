// This entry loads no MCP SDK.
export { LineTransport } from "./line-transport.ts";
export type { LineTransportOptions } from "./line-transport.ts";
export type { Fault } from "./messages.ts";
