export { inferShape } from "./infer.ts";
export { createShapeStore } from "./store.ts";
export type { ShapeStore } from "./store.ts";
