const FUNCTIONS_IN_A_FILE = 5;

const TSCONFIG = {
  compilerOptions: {
    target: "ES2022",
    module: "ESNext",
    moduleResolution: "Bundler",
    strict: true,
  },
};

/** The files of a project whose tools.ts exports `count` documented functions. */
export function projectFiles(count) {
  const parts = Array.from({ length: Math.ceil(count / FUNCTIONS_IN_A_FILE) }, (_, part) => part);
  return {
    "tsconfig.json": TSCONFIG,
    "tools.ts": parts.map((part) => `export * from "./parts/part${part}";`).join("\n"),
    ...Object.fromEntries(parts.map((part) => [`parts/part${part}.ts`, partText(part, count)])),
  };
}

/** Gives a function that saves one file with a new description, and returns that description. */
export function editor(scene, count) {
  let edits = 0;
  return () => {
    const description = `Edit ${++edits}.`;
    scene.write({ "parts/part0.ts": partText(0, count, description) });
    return description;
  };
}

function partText(part, count, description = "Finds orders.") {
  const first = part * FUNCTIONS_IN_A_FILE;
  const length = Math.min(FUNCTIONS_IN_A_FILE, count - first);
  return Array.from({ length }, (_, index) => functionText(first + index, description)).join("\n");
}

function functionText(number, description) {
  return `
export interface Query${number} {
  /** Words to look for. */
  text${number}: string;
  state?: "open" | "paid" | "sent";
  tags?: string[];
  range?: { from: number; to: number };
}

/**
 * ${description}
 * @param query What to find.
 */
export async function find${number}(query: Query${number}): Promise<{ id: number; title: string }[]> {
  return [{ id: ${number}, title: query.text${number} }];
}`;
}

/** The same two tools as the peers' servers have. */
export const SMALL_SERVER = {
  "tools.ts": `
/** Adds two numbers. */
export function add(a: number, b: number): string {
  return String(a + b);
}

/** Greets someone. */
export function greet(name: string): string {
  return \`Hello, \${name}\`;
}`,
};
