import { countTokens } from "gpt-tokenizer/encoding/o200k_base";

/** o200k tokens. Text that spells a special token counts as text. */
export const tokensOf = (text) => countTokens(text, { disallowedSpecial: new Set() });
