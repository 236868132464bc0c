/** Multi
 * line {@link x} text.
 * @readonly
 * @param n - -1 means all
 * @param opts.q query
 */
export function docs(n: number, opts: { /** inner
 @minLength 2 */ q: string, /** @integer */ i: number, /** @format email */ e?: string }) { return { n, opts }; }
export function destructured({ a, b = 2 }: { a: string; b?: number }, c: boolean) { return a; }
export function destructuredDefault({ a = 1 }: { a?: number } = {}) { return a; }
export function destructuredUnion({ k }: { k: "a"; x: number } | { k: "b"; y: string }) { return k; }
export function pair([x, y]: [number, number]) { return x + y; }
export function rest(first: string, ...more: number[]) { return more; }
export function self(this: { a: 1 }, a: string) { return a; }
export function undef(a: string | undefined, b: number): string | undefined { return a; }
export function undefArr(a: (string | undefined)[]): (string | undefined)[] { return a; }
interface Box { v: string | undefined; list: (number|undefined)[] }
export function box(): Box { return null as any; }
export function inferred(a: boolean) { return a ? { ok: true, v: 1 } : { ok: false, why: "x" }; }
export function tail(t: [string, ...number[]], u: [string, ...number[], boolean]): [string, ...number[]] { return t; }
export function generic<T extends { id: string }>(t: T): T { return t; }
export function numeric(r: Record<number, string>): Record<number, string> { return r; }
export function anything(a: any, b: unknown, c: {}, d: any[]): { a: any; d: unknown[] } { return { a, d }; }
/** @internal */
export function secret() { return 1; }
/** @name other-name */
export function renamedOne(a: string) { return 1; }
export default function main(a: string) { return a; }
/** First */
export function over(a: string): string;
/** Second */
export function over(a: number): number;
export function over(a: string | number) { return a; }
export const arrow = async (d: Date | null, e: "a" | 1 | true) => [d, e];
export function image() { return { content: [{ type: "image" as const, data: "", mimeType: "image/png" }] }; }
export function* gen() { yield 1; }
export function never(): never { throw 1; }
export function err(): Error { return new Error(); }
export function buf(): Uint8Array { return null as any; }
class A { x = 1; #p = 1; protected q = ""; get g() { return 1 } m() {} }
export function klass(): A { return new A(); }
export function callback(f: () => void) {}
export function voidish(a: boolean): void | number {}
export function bigs(): { n: bigint; m: Map<string, number>; s?: Set<string> } { return null as any; }
export function brand(a: { id: string } & { __kind: "x" }): { id: string } & { readonly __brand: "x" } { return null as any; }
enum One { A = "a" } enum Mixed { A = "a", B = 2 }
export function enums(a: One, b: Mixed, c?: boolean): Mixed { return b; }
/** @resource a://b */
export function res() { return ""; }
/** @prompt */
export function pr(a: string) { return a; }
