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
