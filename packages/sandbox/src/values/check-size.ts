import { tooLarge } from "./encode.ts";

const MOST_BYTES_FOR_A_CHARACTER = 3;

/** The exact check, outside the guest, whose own can only count characters. */
export function checkSize(text: string, maxBytes: number): string {
  const mayPass = text.length * MOST_BYTES_FOR_A_CHARACTER > maxBytes;
  if (mayPass && Buffer.byteLength(text) > maxBytes) throw tooLarge(maxBytes);
  return text;
}
