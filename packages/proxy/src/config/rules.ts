import type { PolicyRules } from "./model.ts";

/** Whether a rule, which is a server's name or a glob on `server.tool`, applies to a tool. */
export function ruleMatches(rule: string, server: string, tool: string): boolean {
  return rule === server || globMatches(rule, `${server}.${tool}`);
}

/** Whether a rule applies to every tool that a server could have. */
export function ruleCoversServer(rule: string, server: string): boolean {
  return rule === server || (rule.endsWith("*") && globMatches(rule, `${server}.`));
}

/** Whether a rule applies to any tool that a server could have. */
export function ruleReachesServer(rule: string, server: string): boolean {
  const prefix = `${server}.`;
  const star = rule.indexOf("*");
  if (star !== -1 && prefix.startsWith(rule.slice(0, star))) return true;
  return rule === server || (rule.startsWith(prefix) && rule !== prefix);
}

/** What the policy says of a tool, if anything. */
export function ruleFor(
  policy: PolicyRules,
  server: string,
  tool: string,
): "deny" | "ask" | "allow" | undefined {
  const isLeftOut = policy.only?.some(
    (list) => list.server === server && !list.tools.some((glob) => globMatches(glob, tool)),
  );
  if (isLeftOut) return "deny";
  return (["deny", "ask", "allow"] as const).find((effect) =>
    policy[effect].some((rule) => ruleMatches(rule, server, tool)),
  );
}

/** Whether the policy denies a whole server, and so its resources and prompts too. */
export function isServerDenied(policy: PolicyRules, server: string): boolean {
  return policy.deny.some((rule) => ruleCoversServer(rule, server));
}

// Glob libraries match paths: their `*` stops at a slash, and brackets in a name are syntax.
function globMatches(glob: string, text: string): boolean {
  const [first = "", ...middle] = glob.split("*");
  const last = middle.pop();
  if (last === undefined) return glob === text;
  if (!text.startsWith(first)) return false;
  let at = first.length;
  for (const part of middle) {
    const found = text.indexOf(part, at);
    if (found === -1) return false;
    at = found + part.length;
  }
  return text.length - last.length >= at && text.endsWith(last);
}
