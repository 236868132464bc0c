export const DIAGNOSTIC_KINDS = [
  "syntax",
  "name",
  "import",
  "runtime",
  "sandbox",
  "limit",
  "timeout",
  "crash",
  "lint",
] as const;

export interface Diagnostic {
  kind: (typeof DIAGNOSTIC_KINDS)[number];
  /** From 1. Absent where the runtime gives none. */
  line?: number;
  column?: number;
  /** The runtime's own messages are mostly Ukrainian. */
  message: string;
}

/** What became of a program. One that fails is a result too: only the bridge's own failures throw. */
export interface ArxResult {
  success: boolean;
  /** Null when a signal ended the process. */
  exitCode: number | null;
  signal: string | null;
  timedOut: boolean;
  stdout: string;
  stderr: string;
  /** Whether more was printed than is kept here. */
  truncated: boolean;
  durationMs: number;
  diagnostics: Diagnostic[];
  /** How to read a result of this kind. */
  note?: string;
  /** What would otherwise mislead in this one, such as a `main()` that was never called. */
  warning?: string;
}

export const CONFINEMENTS = ["bubblewrap", "runtime-sandbox", "unconfined", "none"] as const;

/** What holds a running program in. With `none`, programs are refused. */
export type Confinement = (typeof CONFINEMENTS)[number];

export interface ArxVersion extends ArxResult {
  /** The path of the runtime in use. */
  runtime: string;
  confinement: Confinement;
}
