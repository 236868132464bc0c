import { stemmer } from "stemmer";

const UNSPACED = "\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Thai}";
const WORD = new RegExp(`[${UNSPACED}]+|(?:(?![${UNSPACED}])[\\p{L}\\p{N}\\p{M}])+`, "gu");
const IS_UNSPACED = new RegExp(`^[${UNSPACED}]`, "u");
const CASE_BOUNDARY = /(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})/u;
const MAX_WORD_LENGTH = 64;

/** Words that the stemmer would confuse with others, or fail to join with their own forms. */
const IRREGULAR = new Map(
  Object.entries({
    news: "news",
    accessibility: "accessibility",
    accessible: "accessibility",
    one: "one",
    objective: "objective",
    objectives: "objective",
    notify: "notif",
    notifies: "notif",
    notified: "notif",
    drew: "draw",
    took: "take",
    gave: "give",
    got: "get",
    told: "tell",
    production: "production",
    creation: "creat",
    subscription: "subscrib",
    subscriptions: "subscrib",
    settings: "settings",
    setting: "settings",
    children: "child",
    people: "person",
    indices: "index",
    adding: "add",
    added: "add",
    made: "make",
    sent: "send",
    wrote: "write",
    written: "write",
    ran: "run",
    built: "build",
    found: "find",
    said: "sai",
    broke: "break",
    broken: "break",
    statuses: "statu",
    analysis: "analyz",
    analyse: "analyz",
    authorize: "authoriz",
    authorization: "authoriz",
    generate: "generat",
    generates: "generat",
    generated: "generat",
  }),
);

/** Turns text into search terms. It remembers each word's terms, since catalogs repeat themselves. */
export function createTermReader(): (text: string) => string[] {
  const known = new Map<string, string[]>();
  return (text) => {
    const terms: string[] = [];
    for (const word of text.match(WORD) ?? []) {
      let found = known.get(word);
      if (!found) known.set(word, (found = termsOfWord(word.slice(0, MAX_WORD_LENGTH))));
      for (const term of found) terms.push(term);
    }
    return terms;
  };
}

function termsOfWord(word: string): string[] {
  if (IS_UNSPACED.test(word)) {
    // Such scripts do not mark where words end, so each pair of characters is a term.
    const count = Math.max(1, word.length - 1);
    return Array.from({ length: count }, (_, index) => word.slice(index, index + 2));
  }
  return word.split(CASE_BOUNDARY).map(stem);
}

export function stem(word: string): string {
  const plain = word
    .toLowerCase()
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "");
  // The stemmer makes `deploi` of "deploy", but `deploy` of "deployment".
  return (
    IRREGULAR.get(plain) ??
    stemmer(plain.replace(/(?<=[a-z]{3}[lrmnt])is(?=(?:e[ds]?|ing|ations?)$)/, "iz")).replace(
      /y$/,
      "i",
    )
  );
}
