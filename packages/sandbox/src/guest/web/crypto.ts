import { ask } from "../bridge.ts";
import { bytesOf } from "./encoding.ts";

export const crypto = {
  randomUUID: (): string => ask("randomUuid"),

  getRandomValues(target: unknown): ArrayBufferView {
    if (!ArrayBuffer.isView(target)) throw new TypeError("The argument must be a typed array");
    const bytes = new Uint8Array(target.buffer, target.byteOffset, target.byteLength);
    bytes.set(new Uint8Array(ask("randomBytes", bytes.length)));
    return target;
  },

  subtle: {
    digest: async (algorithm: string | { name: string }, data: unknown): Promise<ArrayBuffer> =>
      ask("digest", typeof algorithm === "string" ? algorithm : algorithm.name, bytesOf(data)),
  },
};
