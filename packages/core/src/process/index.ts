export { describeExit, supervise } from "./supervise.ts";
export type { ProcessExit, SupervisedProcess, SuperviseOptions } from "./supervise.ts";
