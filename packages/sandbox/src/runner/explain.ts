// Turns what went wrong into the error that the script's author needs.
import { ABSENT_GLOBALS, PLATFORM_GLOBALS } from "../builtin-globals.ts";
import type { CompiledScript } from "../compile/compile.ts";
import { limitError, runError, type RunError } from "../outcome.ts";
import type { ErrorSummary, RunRequest } from "../protocol.ts";
import { walk, withoutTypes, type ScriptNode } from "../script/tree.ts";
import { printFrames, type Frame } from "./traces.ts";

const STACK_OVERFLOW = /^Maximum call stack size exceeded|^stack overflow/;
const ALLOCATION_FAILURE =
  /^(string too long|Invalid string length|Array buffer allocation failed)/;
const MAX_CALLEE_LENGTH = 80;

const PLATFORM = PLATFORM_GLOBALS.filter((name) => !/^clear|Immediate|DOM/.test(name)).join(", ");

export function placed(error: RunError, frames: Frame[]): RunError {
  const [first] = frames;
  if (!first) return error;
  const stack = `${error.name}: ${error.message}${printFrames(frames)}`;
  return { ...error, line: first.line, column: first.column, stack };
}

/** `name` is a global, or `import "…"`. */
export function explainAbsent(name: string, { available }: RunRequest): string {
  const isImport = name.startsWith("import ");
  if (!isImport && !ABSENT_GLOBALS.has(name)) return `${name} is not defined. ${available}`;
  const problem = isImport ? `Cannot ${name}: imports are` : `${name} is not defined: it is`;
  return (
    `${problem} not available in this sandbox, which has no modules, network, files or process. ` +
    `${available} Built in: standard JavaScript, Intl, ${PLATFORM}.`
  );
}

export function explainThrown(
  thrown: ErrorSummary,
  frames: Frame[],
  run: { request: RunRequest; script: CompiledScript },
): RunError {
  const { name, message, code } = thrown;
  const { limits } = run.request;
  const isEngineError = code === undefined && (name === "RangeError" || name === "InternalError");
  if (isEngineError && STACK_OVERFLOW.test(message)) {
    const error = limitError(limits, "stackBytes");
    return placed({ ...error, name, message: `${message}. ${error.message}` }, frames);
  }
  if (isEngineError && ALLOCATION_FAILURE.test(message)) {
    return placed(limitError(limits, "memoryBytes"), frames);
  }

  let explained = message;
  const undeclared = name === "ReferenceError" && /^(\S+) is not defined$/.exec(message)?.[1];
  if (undeclared) explained = explainAbsent(undeclared, run.request);
  if (message === "not a function" && frames[0]) {
    explained = `${findCallee(run.script, frames[0]) ?? "The value"} is not a function`;
  }
  const error = runError(code === "VALUE_LIMIT" ? code : "RUNTIME_ERROR", explained, name);
  return placed(code === undefined ? error : { ...error, thrownCode: code }, frames);
}

/** QuickJS does not say what it failed to call, but points at its last name. */
function findCallee(
  { program, source, positionAt }: CompiledScript,
  at: Frame,
): string | undefined {
  let found: ScriptNode | undefined;
  walk(program, (node) => {
    if (node.type !== "CallExpression") return;
    const callee = withoutTypes(node.callee);
    const { line, column } = positionAt(("property" in callee ? callee.property : callee).start);
    if (line === at.line && column === at.column) found = callee;
  });
  if (!found) return undefined;
  const text = source.slice(found.start, found.end).replaceAll(/\s+/g, " ").replaceAll(" .", ".");
  return text.length > MAX_CALLEE_LENGTH ? `…${text.slice(-MAX_CALLEE_LENGTH)}` : text;
}
