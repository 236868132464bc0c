export { inferShape } from "./infer.ts";
export { mergeShapes } from "./merge.ts";
export { createShapeStore } from "./store.ts";
export type { ShapeStore } from "./store.ts";
