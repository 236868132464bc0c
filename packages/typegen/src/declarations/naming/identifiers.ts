/** Characters that cannot stand in an identifier become `_`; letters of any script stay. */
export function toIdentifier(name: string): string {
  const text = name.replace(/[^\p{ID_Continue}$]|[\p{Cf}\u30FB\uFF65]/gu, "_");
  return /^[\p{ID_Start}$_]/u.test(text) ? text : `_${text}`;
}

/** A JSON value as TypeScript, on one line. One nested too deeply to print is `any`. */
export function literal(value: unknown): string {
  try {
    // JSON leaves these two bare, and they end a line in JavaScript.
    return JSON.stringify(value).replaceAll("\u2028", "\\u2028").replaceAll("\u2029", "\\u2029");
  } catch {
    return "any";
  }
}

/** A member's name in a type: quoted where need be, never renamed. */
export function memberKey(name: string): string {
  // A bare `new(…)` would declare a constructor.
  return name !== "new" && toIdentifier(name) === name ? name : literal(name);
}

/** `project_id` as `ProjectId`. */
export function pascalCase(name: string): string {
  const words = toIdentifier(name).split(/[_$]+/);
  return words.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join("");
}
