import {
  createSandbox,
  type CreateSandboxOptions,
  type Outcome,
  type RunOptions,
} from "@mcpkit/sandbox";
import { afterAll, expect, onTestFinished } from "vitest";

export const HAS_V8 = Number.parseInt(process.versions.node) >= 22;
export const ENGINES = HAS_V8 ? (["quickjs", "v8"] as const) : (["quickjs"] as const);

export function valueOf(outcome: Outcome) {
  if (!outcome.ok) expect.unreachable(outcome.error.stack);
  return outcome.value;
}

export function errorOf(outcome: Outcome) {
  if (outcome.ok) expect.unreachable(`The script gave ${String(outcome.value)}`);
  return outcome.error;
}

/** One sandbox for all the tests of a `describe`. */
export function shareSandbox(options: CreateSandboxOptions) {
  const sandbox = createSandbox(options);
  afterAll(() => sandbox.close());
  const run = (code: string, given?: RunOptions) => sandbox.run(code, given);
  return {
    run,
    value: async (code: string, given?: RunOptions) => valueOf(await run(code, given)),
    error: async (code: string, given?: RunOptions) => errorOf(await run(code, given)),
  };
}

export function useSandbox(options: CreateSandboxOptions) {
  const sandbox = createSandbox(options);
  onTestFinished(() => sandbox.close());
  return sandbox;
}

export function deferred<Value = void>() {
  let resolve!: (value: Value) => void;
  const promise = new Promise<Value>((given) => (resolve = given));
  return { promise, resolve };
}

export const never = () => new Promise(() => {});

const AsyncFunction = (async () => {}).constructor;

/** Runs a function body in this process, as the reference. */
export function runInNode(body: string, globals: Record<string, unknown> = {}) {
  return AsyncFunction(...Object.keys(globals), body)(...Object.values(globals));
}
