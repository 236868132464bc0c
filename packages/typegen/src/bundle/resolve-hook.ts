import type { InitializeHook, ResolveHook } from "node:module";

// Node's hooks for a bundle that calls `import(name)` with a name that is known only when it runs.
// The name is resolved from the user's file, and not from the cache folder.

const entries = new Map<string | undefined, string>();

export const initialize: InitializeHook<[bundle: string, entry: string]> = ([bundle, entry]) => {
  entries.set(bundle, entry);
};

export const resolve: ResolveHook = (specifier, context, next) =>
  next(specifier, { ...context, parentURL: entries.get(context.parentURL) ?? context.parentURL });
