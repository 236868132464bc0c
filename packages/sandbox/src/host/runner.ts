import type { Limits } from "../limits.ts";
import type { HostMessage, RunnerMessage } from "../protocol.ts";

export interface RunnerExit {
  reason: string;
  isOutOfMemory: boolean;
}

export interface RunnerEvents {
  onMessage: (message: RunnerMessage) => void;
  /** Comes after the last message. */
  onExit: (exit: RunnerExit) => void;
}

/** The host's end of a thread or a process that holds an engine. */
export interface RunnerChannel {
  /** How many runs it serves before another takes its place. */
  readonly maxRuns: number;
  send(message: HostMessage): void;
  /** Whether it keeps the host's process running. */
  keepAlive(isWanted: boolean): void;
  kill(): void;
}

export type Launch = (limits: Limits, events: RunnerEvents) => RunnerChannel;

/** A runner that the pool owns and lends to one run at a time. */
export class Runner {
  readonly channel: RunnerChannel;
  readonly exited: Promise<RunnerExit>;
  /** The run that has it. */
  borrower: RunnerEvents | undefined;
  isAlive = true;
  runs = 0;

  constructor(launch: Launch, limits: Limits, onReady: () => void) {
    let noteExit: (exit: RunnerExit) => void;
    this.exited = new Promise((resolve) => (noteExit = resolve));
    this.channel = launch(limits, {
      onMessage: (message) =>
        message.type === "ready" ? onReady() : this.borrower?.onMessage(message),
      onExit: (exit) => {
        this.isAlive = false;
        this.borrower?.onExit(exit);
        noteExit(exit);
      },
    });
  }

  kill(): void {
    this.isAlive = false;
    this.channel.keepAlive(true);
    this.channel.kill();
  }
}
