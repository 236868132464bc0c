import { tooLarge } from "./encode.ts";

/** The exact check, outside the guest, whose own can only count characters. */
export function checkSize(text: string, maxBytes: number): string {
  if (Buffer.byteLength(text) > maxBytes) throw tooLarge(maxBytes);
  return text;
}
