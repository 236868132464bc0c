export { gatherResourcesAndPrompts } from "./gather.ts";
export type { ResourcesAndPrompts } from "./gather.ts";
export { createPassthrough } from "./passthrough.ts";
