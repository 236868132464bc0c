export interface ServeOptions {
  /** How long a question waits for the client's answer. Default: 15 minutes. */
  questionTimeoutMs?: number;
  /** How many of one caller's calls may be parked on a question at once. Default: 256. */
  maxParkedCalls?: number;
  /** How many rounds of questions a call may put to a 2026-07-28 client. Default: 10, as the SDK's client allows. */
  maxQuestionRounds?: number;
  /** Gets what a provider throws that is not a `McpkitError`. The client is told its message. */
  onError?: (error: unknown) => void;
}

export interface Serving extends AsyncDisposable {
  /** Whether a shutdown has begun. */
  readonly closing: boolean;
  /** Resolves once serving has ended and the last answer is written. */
  readonly closed: Promise<void>;
  /**
   * Takes no new calls, waits up to `drainMs` for those in flight, and fails the rest. Calling it
   * again can shorten the wait. The provider stays open: whoever created it closes it.
   */
  close(drainMs?: number): Promise<void>;
}
