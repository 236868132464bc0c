/** Reads one list, never twice at once, so that a burst of requests costs two readings. */
export class ListReader {
  /** Many servers claim to announce changes and never do, so only a notice counts. */
  isAnnounced = false;

  readonly #read: () => Promise<void>;
  #last?: Promise<void>;
  #queued?: Promise<void>;

  /** `read` must not reject. */
  constructor(read: () => Promise<void>) {
    this.#read = read;
  }

  /** Settles when all the readings asked for so far are done. Absent when they are. */
  get pending(): Promise<void> | undefined {
    return this.#last;
  }

  /** Resolves after a reading that began no earlier than now. */
  read(after: Promise<unknown>): Promise<void> {
    if (this.#queued) return this.#queued;
    const reading = Promise.all([after, this.#last]).then(async () => {
      this.#queued = undefined;
      await this.#read();
      if (this.#last === reading) this.#last = undefined;
    });
    return (this.#last = this.#queued = reading);
  }
}
