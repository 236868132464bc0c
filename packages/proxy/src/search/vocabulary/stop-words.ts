import { stem } from "../terms.ts";

/** Words that say nothing by themselves. They still count in phrases such as "look up". */
export const STOP_WORDS: ReadonlySet<string> = new Set(
  `a about again also am an and any anything are as at be been being both but by can could d did do
  does doing each every everything for from had has have he her here him his how i if in into is it
  its just let ll m may me might much must my need no not now of off on onto or our out over please
  re s she should so some something t than that the their them then there these they this those
  through to too up us ve very via want was we were what when where whether which while who whose why
  will with would you your`
    .split(/\s+/)
    .map(stem),
);

/** Everyday words that fill out a request. A tool with one in its name is rarely what is meant. */
export const LIGHT_WORDS: ReadonlySet<string> = new Set(
  `all already always another back before after best bring check come current currently done down
  first full give go good here keep last let like long look make more most new next old one only
  other own put really right same see several show small still take thing three time today two use
  using way well whole work`
    .split(/\s+/)
    .map(stem),
);
