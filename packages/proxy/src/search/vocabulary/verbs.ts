/** Verbs whose effect is plain. */
export const VERBS = {
  read: `analyze browse check compare count describe display download examine explain fetch find get inspect
    list locate look lookup print query read recall retrieve search see show summarize view`,
  write: `add append approve assign attach change create disable edit enable generate insert install
    make manage mark modify move patch post publish put rename replace reply retry save send set
    share start store submit trigger update upload upsert write`,
  delete: `cancel clear delete destroy discard drop erase forget purge remove revoke rid rm stop
    trash uninstall wipe`,
};

/** Verbs that ask for a reading as often as for a change. */
export const TWO_WAY_VERBS: ReadonlySet<string> = new Set(
  "go grab load open pull review run take test validate verify watch".split(" "),
);

export const QUESTION_WORDS: ReadonlySet<string> = new Set(
  "any anything are did do does has how is was were what when where which who whose why".split(" "),
);

/** Words after which another request may begin. */
export const JOINING_WORDS: ReadonlySet<string> = new Set(["and", "or", "then"]);

export const DETERMINERS: ReadonlySet<string> = new Set(
  "a an my our that the these this those".split(" "),
);
