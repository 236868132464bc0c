import { printParseErrorCode, visit } from "jsonc-parser";
import { syntaxError, type ConfigDocument, type KeyPath, type Position } from "./document.ts";
import { describeStray } from "./stray-characters.ts";

const DEEPEST_NESTING = 100;

const BACKSLASH_FIX =
  "In a Windows path, double each backslash (C:\\\\Users\\\\me) or use forward slashes.";

const HASH_FIX = "Comments start with //. If this is TOML, name the file *.toml.";

const FIXES: Record<ReturnType<typeof printParseErrorCode>, string> = {
  InvalidSymbol: "Unexpected text. Put keys and text values in double quotes.",
  InvalidNumberFormat: "This is not a number. Put it in double quotes.",
  UnexpectedEndOfNumber: "This is not a number. Put it in double quotes.",
  PropertyNameExpected: "A key in double quotes is expected here. Add it, or close the object.",
  ValueExpected: "A value is expected here. Add it, or remove the extra comma.",
  ColonExpected: "A colon is missing before this. Add one after the key.",
  CommaExpected: "A comma is missing before this. Add it, or close the bracket above.",
  CloseBraceExpected: "An object is not closed. Add the missing }.",
  CloseBracketExpected: "A list is not closed. Add the missing ].",
  EndOfFileExpected: "There is more after the end. Put everything inside one pair of { }.",
  InvalidCommentToken: "Remove this comment.",
  UnexpectedEndOfComment: "A comment is not closed. Add the missing */.",
  UnexpectedEndOfString: `A text is not closed on its line. Add the missing ", or double a backslash at its end.`,
  InvalidUnicode: `This text has a backslash that JSON does not allow. ${BACKSLASH_FIX}`,
  InvalidEscapeCharacter: `This text has a backslash that JSON does not allow. ${BACKSLASH_FIX}`,
  InvalidCharacter: "This text holds a tab or another control character. Remove or escape it.",
  "<unknown ParseErrorCode>": "This is not valid JSON.",
};

/** An object or list, with the position of each of its keys. */
interface Container {
  value: Record<string | number, unknown>;
  children: Map<string | number, { position: Position; container?: Container }>;
}

/** Reads JSON that may have comments and trailing commas. */
export function readJson(text: string, source: string): ConfigDocument {
  const top: Container = { value: {}, children: new Map() };
  const open = [top];
  const path: (string | number)[] = [];
  const duplicates: { path: KeyPath; firstLine: number }[] = [];
  let property: { key: string; position: Position } | undefined;

  function add(value: unknown, at: Position, container?: Container): string | number {
    const parent = open.at(-1) ?? top;
    const { key, position } = property ?? { key: parent.children.size, position: at };
    const firstLine = parent.children.get(key)?.position.line;
    if (firstLine !== undefined) duplicates.push({ path: [...path.slice(1), key], firstLine });
    parent.value[key] = value;
    parent.children.set(key, { position, container });
    property = undefined;
    return key;
  }

  function begin(value: object, at: Position): void {
    if (open.length > DEEPEST_NESTING) {
      throw syntaxError(
        source,
        at,
        `This is nested more than ${DEEPEST_NESTING} deep. Flatten it.`,
      );
    }
    const container = { value: value as Container["value"], children: new Map() };
    path.push(add(value, at, container));
    open.push(container);
  }

  function end(): void {
    open.pop();
    path.pop();
  }

  visit(
    text,
    {
      // With no prototype, `__proto__` is a key like any other.
      onObjectBegin: (_, __, line, column) => begin(Object.create(null), fromZero(line, column)),
      onArrayBegin: (_, __, line, column) => begin([], fromZero(line, column)),
      onObjectEnd: end,
      onArrayEnd: end,
      onObjectProperty(key, _, __, line, column) {
        property = { key, position: fromZero(line, column) };
      },
      onLiteralValue(value: unknown, offset, length, line, column) {
        // An id of twenty digits, or the version 1.10, must reach a server as it was written.
        const written = text.slice(offset, offset + length);
        const isLossy = typeof value === "number" && String(value) !== written;
        add(isLossy && path[1] !== "mcpkit" ? written : value, fromZero(line, column));
      },
      onError(code, offset, _, line, column) {
        const fix = text[offset] === "#" ? HASH_FIX : describeStray(text[offset]);
        throw syntaxError(source, fromZero(line, column), fix ?? FIXES[printParseErrorCode(code)]);
      },
    },
    { allowTrailingComma: true, allowEmptyContent: true },
  );
  return { source, value: top.value[0], duplicates, locate: (keys) => locate(top, [0, ...keys]) };
}

function locate(top: Container, path: KeyPath): Position | undefined {
  let position: Position | undefined;
  let container: Container | undefined = top;
  for (const key of path) {
    position = container?.children.get(key)?.position ?? position;
    container = container?.children.get(key)?.container;
  }
  return position;
}

function fromZero(line: number, column: number): Position {
  return { line: line + 1, column: column + 1 };
}
