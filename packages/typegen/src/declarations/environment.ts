import { literal, memberKey } from "./naming/identifiers.ts";
import type { ServerNames } from "./naming/name-api.ts";

/** A server and those of its tools that are declared. */
export interface ServerInScope {
  name: string;
  names: ServerNames;
  toolNames: readonly string[];
}

const CONSOLE_METHODS =
  "log info warn error debug trace dir table assert count group groupEnd time timeEnd".split(" ");

// Interfaces and functions merge with those of the DOM lib and of Node's types. Variables do not,
// so they borrow Node's types: the same type where those are present, and `any` where they are not.
const SANDBOX_GLOBALS = `\
interface Console extends Record<${CONSOLE_METHODS.map(literal).join("|")},(...data:any[])=>void>{}
declare var console:Console;
declare function setTimeout(run:(...args:any[])=>void,ms?:number,...args:any[]):number;
declare function setInterval(run:(...args:any[])=>void,ms?:number,...args:any[]):number;
declare function setImmediate(run:()=>void):number;
declare function clearImmediate(id?:number):void;
declare function clearTimeout(id?:number):void;
declare function clearInterval(id?:number):void;
declare function queueMicrotask(run:()=>void):void;
declare function structuredClone<T>(value:T):T;
declare function atob(text:string):string;
declare function btoa(text:string):string;
// @ts-ignore
declare var URL:typeof import("url").URL,URLSearchParams:typeof import("url").URLSearchParams,\
TextEncoder:typeof import("util").TextEncoder,TextDecoder:typeof import("util").TextDecoder,\
crypto:import("crypto").webcrypto.Crypto,performance:typeof import("perf_hooks").performance;
declare const mcp:{readResource(server:string,uri:string):Promise<any>;\
listResources(server:string):Promise<{uri:string,name:string,description?:string,mimeType?:string}[]>;\
held(handle:string):Promise<any>};`;

const RAW_TYPES = `\
type RawTool<F>=F extends(...args:infer A)=>any?(...args:A)=>Promise<{content:any[],structuredContent?:any,isError?:boolean}>:never;
type RawTools<P extends string,S>={[K in keyof S&string as\`\${P}\${K}\`]:RawTool<S[K]>};`;

const HYPHEN_TYPES = `\
type Snake<K>=K extends\`\${infer A}-\${infer B}\`?\`\${A}_\${Snake<B>}\`:K;
type Hyphenated<S,N extends string>=S&{[K in N]:S[Snake<K>&keyof S]};`;

/**
 * All that a script sees beside the servers' own objects. The other two call forms are derived
 * from those objects, so a tool costs only its name here.
 */
export function declareEnvironment(servers: readonly ServerInScope[]): string[] {
  const exactForms = servers.map((server) => `${memberKey(server.name)}:${exactForm(server)}`);
  const hasHyphens = servers.some((server) => hyphenated(server).length > 0);
  return [
    `declare const tools:{${exactForms.join(";\n")}};`,
    ...servers.flatMap(rawForms),
    RAW_TYPES,
    ...(hasHyphens ? [HYPHEN_TYPES] : []),
    SANDBOX_GLOBALS,
  ];
}

/** The tools whose method is their name with `_` for `-`. */
function hyphenated({ names, toolNames }: ServerInScope): string[] {
  return toolNames.filter(
    (tool) => tool.includes("-") && names.methods.get(tool) === tool.replaceAll("-", "_"),
  );
}

function exactForm(server: ServerInScope): string {
  const { identifier, methods } = server.names;
  const derived = new Set(hyphenated(server));
  const others = server.toolNames
    .filter((tool) => methods.get(tool) !== tool && !derived.has(tool))
    .map((tool) => `${memberKey(tool)}:typeof ${identifier}.${methods.get(tool)}`);

  let type = `typeof ${identifier}`;
  if (derived.size > 0) type = `Hyphenated<${type},${[...derived].map(literal).join("|")}>`;
  return others.length > 0 ? `${type}&{${others.join(",")}}` : type;
}

function rawForms({ names, toolNames }: ServerInScope): string[] {
  const { identifier, rawPrefix, methods, rawFunctions } = names;
  const derived: string[] = [];
  const statements: string[] = [];
  for (const tool of toolNames) {
    const [raw, method] = [rawFunctions.get(tool), methods.get(tool)];
    if (raw === `${rawPrefix}${method}`) derived.push(raw);
    else statements.push(`declare const ${raw}:RawTool<typeof ${identifier}.${method}>;`);
  }
  if (derived.length === 0) return statements;
  const type = `RawTools<${literal(rawPrefix)},typeof ${identifier}>`;
  return [`declare const {${derived.join(", ")}}:${type};`, ...statements];
}
