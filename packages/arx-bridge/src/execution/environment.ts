import type { Host } from "../runtime/locate.ts";

/** All that a runtime inherits. No locale: with a decimal comma, older runtimes misread numbers. */
const INHERITED = [
  "PATH",
  "HOME",
  "TZ",
  "DOTNET_ROOT",
  "DOTNET_ROOT_X64",
  "DOTNET_ROOT_ARM64",
  "DOTNET_ROLL_FORWARD",
  "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT",
  "SystemRoot",
  "ProgramFiles",
  "USERPROFILE",
  "PATHEXT",
];

/** A runtime ignores the other one's prefix without a word, so it gets both. */
export function runtimeSetting(name: string, value: string): Record<string, string> {
  return { [`ARX_${name}`]: value, [`NX_${name}`]: value };
}

export function createEnvironment(
  { env }: Host,
  { heapBytes, unconfined }: { heapBytes: number; unconfined: boolean },
): Record<string, string> {
  return {
    ...Object.fromEntries(INHERITED.flatMap((name) => (env[name] ? [[name, env[name]]] : []))),
    // Inside bubblewrap too: it keeps a program from starting others, past the heap limit.
    ...(!unconfined && runtimeSetting("SANDBOX", "1")),
    // Later releases would keep bytecode for every run folder in the user's data folder.
    ...runtimeSetting("NO_CACHE", "1"),
    DOTNET_GCHeapHardLimit: `0x${heapBytes.toString(16)}`,
    // Or each killed process leaves its debugger pipes behind.
    DOTNET_EnableDiagnostics: "0",
  };
}
