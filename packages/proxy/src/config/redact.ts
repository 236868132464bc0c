const MASK = "[redacted]";

/** Masks each secret in a text, also where it was escaped for JSON or for a URL. */
export function redact(text: string, secrets: readonly string[]): string {
  // Spans are gathered first, so that masking one secret cannot leave part of another showing.
  const spans: [start: number, end: number][] = [];
  for (const form of new Set(secrets.filter(Boolean).flatMap(formsOf))) {
    for (let at = text.indexOf(form); at !== -1; at = text.indexOf(form, at + 1)) {
      spans.push([at, at + form.length]);
    }
  }
  let result = "";
  let copied = 0;
  for (const [start, end] of spans.sort((a, b) => a[0] - b[0])) {
    if (start >= copied) result += text.slice(copied, start) + MASK;
    copied = Math.max(copied, end);
  }
  return result + text.slice(copied);
}

function formsOf(secret: string): string[] {
  const inQuery = new URLSearchParams({ "": secret }).toString().slice(1);
  return [secret, JSON.stringify(secret).slice(1, -1), inQuery, inQuery.replaceAll("+", "%20")];
}
