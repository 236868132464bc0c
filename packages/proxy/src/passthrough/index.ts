export { gatherResourcesAndPrompts } from "./gather.ts";
export { createPassthrough } from "./passthrough.ts";
