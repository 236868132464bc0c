export const EXIT = {
  ok: 0,
  /** The work ran and found a fault. */
  fault: 1,
  /** Wrong usage or unreadable input. */
  usage: 2,
} as const;

export type ExitCode = (typeof EXIT)[keyof typeof EXIT];
