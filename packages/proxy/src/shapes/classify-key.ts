import { FIELD_WORDS, GIVEN_NAMES } from "./words.ts";

/** `field` holds a word that programs use for fields; `unsure` is some other plain word. */
export type KeyKind = "field" | "data" | "unsure";

/** Rules out addresses, paths, dates, file names, numbers and anything with a space. */
const NAME_LIKE = /^[_$@]{0,2}[A-Za-z][A-Za-z\d]*(?:[_-][A-Za-z\d]+)*_{0,2}$/;
const WORD = /(?:[A-Z]+(?![a-z])|[A-Z]?[a-z]+)\d*|\d+/g;
const NUMBERED_WORD =
  /^(?:(?:sha|md|base|utf|ipv|oauth|iso|crc|alpha|line|address|street)\d{1,4}|[vxyh]\d|p\d\d|s3|ec2|e164)$/;
const ABSTRACT_NOUN = /^[a-z]{3,10}(?:tion|sion|ment|ity|ness|able)$/;
const UNPRONOUNCEABLE = /[^aeiouy]{6}|.{18}/;
const MAX_KEY_LENGTH = 48;

/** What a key looks like by itself. */
export function classifyKey(key: string): KeyKind {
  if (key.length > MAX_KEY_LENGTH || !NAME_LIKE.test(key)) return "data";
  const words = (key.match(WORD) ?? []).map((word) => word.toLowerCase());
  const unknown = words.filter((word) => !isFieldWord(word));
  if (unknown.some((word) => /\d/.test(word) || GIVEN_NAMES.has(word))) return "data";
  if (unknown.some((word) => UNPRONOUNCEABLE.test(word))) return "data";
  // Letters in random case fall apart into many short words.
  const scraps = words.filter((word) => word.length < 4 && !FIELD_WORDS.has(word));
  if (scraps.length >= 3) return "data";
  if (key.length === 1) return "field";
  // Hyphens suit the names of things, and capitals suit environment variables and codes.
  if (key.includes("-") && unknown.length > 0) return "data";
  if (!/[a-z]/.test(key)) return "unsure";
  return unknown.length < words.length ? "field" : "unsure";
}

function isFieldWord(word: string): boolean {
  const forms = [word, word.replace(/s$/, ""), word.replace(/es$/, ""), word.replace(/ies$/, "y")];
  forms.push(word.replace(/ed$/, ""), word.replace(/ed$/, "e"));
  return (
    forms.some((form) => FIELD_WORDS.has(form) || ABSTRACT_NOUN.test(form)) ||
    NUMBERED_WORD.test(word)
  );
}
