interface ValueHint {
  pattern: RegExp;
  /** What a tool would call such a value. */
  words: string;
  /** What stays of the value in the query. */
  replacement: string;
}

/** Values that people put in a request. Their kind says more about the tool than their words do. */
export const VALUE_HINTS: readonly ValueHint[] = [
  { pattern: /[\w.+-]+@[\w-]+\.[\w.-]+/g, words: "email user contact", replacement: " " },
  {
    pattern:
      /\bhttps?:\/\/\S+|\blocalhost\S*|\b[\w.-]+\.(?:com|org|net|io|dev|ai|app|co|edu|gov)\b\S*/gi,
    words: "url navigate",
    replacement: " ",
  },
  { pattern: /\b([A-Z]\w+)\.js\b/g, words: "library", replacement: "$1" },
  { pattern: /\S*\.(?:png|jpe?g|gif|svg|webp)\b/gi, words: "image", replacement: " file " },
  {
    pattern:
      /[\w./~-]*\.(?:txt|md|json|ya?ml|toml|xml|csv|log|pdf|html|css|[jt]sx?|py|go|rs|java|rb|sh|env|ini|conf|docx?|xlsx?)\b/gi,
    words: "file",
    replacement: " file ",
  },
  { pattern: /(?<!\S)(?:~|\.{1,2})?\/[\w./-]+/g, words: "path directory", replacement: " " },
  { pattern: /(?<!\S)\.[a-z][\w.-]+/g, words: "file", replacement: " file " },
  {
    pattern: /(?<!\S)(?:src|lib|docs?|tests?|dist|build)\/[\w./-]+/g,
    words: "path directory",
    replacement: " ",
  },
  {
    pattern: /(?<!\S)(?!ci\/cd|and\/or)[a-z][\w-]+\/[a-z][\w.-]+/g,
    words: "repository owner",
    replacement: "$&",
  },
  { pattern: /(?<!\w)#[a-z][\w-]*/gi, words: "channel", replacement: " " },
  { pattern: /(?<!\w)#\d+|\b[A-Z]{2,8}-\d+\b/g, words: "issue number", replacement: " " },
  { pattern: /(?<!\w)@[a-z][\w-]*/gi, words: "user", replacement: " " },
  { pattern: /\bv\d+(?:\.\d+)+\b/gi, words: "version tag release", replacement: " " },
  { pattern: /\b(?=[a-f]*\d)(?=\d*[a-f])[a-f\d]{7,40}\b/g, words: "commit sha", replacement: " " },
  { pattern: /\d\s*(?:\+|plus|and)\s*\d/g, words: "sum number", replacement: " " },
  { pattern: /\b\d+\s*x\s*\d+\b/g, words: "width size", replacement: " " },
  {
    pattern: /-?\d{1,2}\.\d{2,},\s*-?\d{1,3}\.\d{2,}/g,
    words: "coordinates reverse",
    replacement: " ",
  },
  { pattern: /[$€£]\d[\d,.]*/g, words: "amount transaction", replacement: " " },
  { pattern: /\b[A-Z]\d+:[A-Z]\d*\b/g, words: "range cell", replacement: " " },
  {
    pattern: /(?<!\S)\+1\b|:[a-z_+]+:|\p{Emoji_Presentation}/gu,
    words: "reaction emoji",
    replacement: " ",
  },
  {
    pattern: /\bfrom (?:\p{Lu}\p{Ll}+ ){1,3}to \p{Lu}\p{Ll}+/gu,
    words: "directions route",
    replacement: "$&",
  },
  {
    pattern: /\b(?:last|past|this) (?:\w+ )?(?:minute|hour|day|week|month|year)s?\b/gi,
    words: "since history",
    replacement: " ",
  },
];
