import type { Base64 } from "./format.ts";

export const NODE_BASE64: Base64 = {
  encode: (bytes) => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString("base64"),
  // A small Buffer is a view of a pool that holds other data, so its bytes are copied out.
  decode: (text) => new Uint8Array(Buffer.from(text, "base64")).buffer,
};
