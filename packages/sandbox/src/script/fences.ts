const OPENING_FENCE = /^[ \t\uFEFF]*(`{3,}|~{3,}(?=[a-z]*\r?$))[ \t]*([\w-]*)[^`\n]*\n/gm;
/** A whole text that is one block on one line. */
const INLINE_BLOCK = /^\s*```(?:(?:[jt]s|javascript|typescript)[ \t])?(?=[^\n]*```\s*$)/;
const SCRIPT_LANGUAGE = /^([cm]?[jt]sx?|javascript|typescript|node(js)?)$/i;

interface Block {
  language: string;
  start: number;
  end: number;
}

/** Turns Markdown fences and the prose around them into spaces, so that the code keeps its offsets. */
export function blankMarkdown(source: string): string {
  const blocks = findBlocks(source);
  const first =
    blocks.find(({ language }) => SCRIPT_LANGUAGE.test(language)) ??
    blocks.find(({ language }) => language === "");
  if (!first) return source;

  let code = "";
  // A later block in another language, or in none, is usually the output that the author expects.
  for (const { language, start, end } of blocks) {
    if (start !== first.start && (language === "" || !isSame(language, first.language))) continue;
    code += blank(source.slice(code.length, start)) + source.slice(start, end);
  }
  return code + blank(source.slice(code.length));
}

function isSame(language: string, other: string): boolean {
  const shorten = (name: string) => name.toLowerCase().replace(/(?:ype|ava)script$/, "s");
  return shorten(language) === shorten(other);
}

function findBlocks(source: string): Block[] {
  const inline = INLINE_BLOCK.exec(source);
  if (inline) return [{ language: "", start: inline[0].length, end: source.lastIndexOf("```") }];

  const blocks: Block[] = [];
  const opening = new RegExp(OPENING_FENCE);
  for (let match = opening.exec(source); match; match = opening.exec(source)) {
    if (blocks.length === 0 && isInsideCode(source.slice(0, match.index))) break;
    const [, fence = "", language = ""] = match;
    const start = opening.lastIndex;
    const end = findClosingFence(source, start, fence.charAt(0));
    blocks.push({ language, start, end });
    opening.lastIndex = end + fence.length;
  }
  return blocks;
}

/** A closing fence begins a line, or ends the whole text; a block may also be left open. */
function findClosingFence(source: string, from: number, mark: string): number {
  const closing = new RegExp(`^[ \\t]*${mark}{3,}(?=\\s|$)`, "gm");
  closing.lastIndex = from;
  const trimmed = source.trimEnd();
  const atEnd = trimmed.endsWith(mark.repeat(3)) ? trimmed.length - 3 : source.length;
  return closing.exec(source)?.index ?? Math.max(from, atEnd);
}

/** Whether what follows is in a template literal or a comment, where a fence is only text. */
function isInsideCode(before: string): boolean {
  const backticks = before.replaceAll("\\`", "").split("`").length - 1;
  // In prose, `src/*.ts` opens no comment.
  const tail = before.slice(before.lastIndexOf("*/") + 1);
  return backticks % 2 === 1 || /(^|[\s;{(])\/\*/.test(tail);
}

function blank(text: string): string {
  return text.replaceAll(/[^\r\n]+/g, (run) => " ".repeat(run.length));
}
