import { tooLarge } from "./encode.ts";

const MOST_BYTES_FOR_A_CHARACTER = 3;

/** The exact check, outside the guest, whose own can only count characters. */
export function checkSize(text: string, maxBytes: number): string {
  // A script that tampers with the guest can send what has no length, and that must be measured.
  const surelyFits = text.length * MOST_BYTES_FOR_A_CHARACTER <= maxBytes;
  if (!surelyFits && Buffer.byteLength(text) > maxBytes) throw tooLarge(maxBytes);
  return text;
}
