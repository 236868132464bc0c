import { type CallContext, type ToolArguments, unknownName } from "@mcpkit/core";
import type { Catalog, Child, Fleet } from "../children/child.ts";
import { type Access, Gate } from "./gate.ts";
import type { Policy } from "./policy.ts";

/** The fleet as a client may see it: denied tools are absent, and calls pass through the gate. */
export function guardFleet(fleet: Fleet, policy: () => Policy, access: Access): Fleet {
  const guarded = new WeakMap<Child, Child>();

  function guard(child: Child): Child {
    const known = guarded.get(child) ?? guardChild(child, policy, access);
    guarded.set(child, known);
    return known;
  }

  return {
    children: () => fleet.children().map(guard),
    get(name) {
      const child = fleet.get(name);
      return child && guard(child);
    },
    recall: fleet.recall.bind(fleet),
    settle: fleet.settle.bind(fleet),
    onListChanged: fleet.onListChanged.bind(fleet),
    update: fleet.update.bind(fleet),
    close: fleet.close.bind(fleet),
  };
}

function guardChild(child: Child, policy: () => Policy, access: Access): Child {
  const permitted = (catalog: Catalog) => policy().permitted(child.name, catalog);

  async function callTool(name: string, args: ToolArguments, context: CallContext) {
    const find = ({ tools }: Catalog) => tools.find((tool) => tool.name === name);
    let catalog = await child.liveCatalog(context);
    if (!find(catalog)) catalog = await child.liveCatalog(context, { refresh: true });
    const tool = find(catalog);
    if (!tool) {
      const names = permitted(catalog).tools.map((each) => each.name);
      throw unknownName("tool", name, names);
    }
    return new Gate({ policy, access }).call({ child, catalog, tool }, args, context);
  }

  return {
    name: child.name,
    fingerprint: child.fingerprint,
    get info() {
      return child.info;
    },
    callTool,
    knownCatalog(caller) {
      const catalog = child.knownCatalog(caller);
      return catalog && permitted(catalog);
    },
    catalog: (context) => child.catalog(context).then(permitted),
    liveCatalog: (context, options) => child.liveCatalog(context, options).then(permitted),
    listTools: async (context) => [...permitted(await child.catalog(context)).tools],
    status: child.status.bind(child),
    listResources: child.listResources.bind(child),
    listResourceTemplates: child.listResourceTemplates.bind(child),
    readResource: child.readResource.bind(child),
    watchResource: child.watchResource.bind(child),
    listPrompts: child.listPrompts.bind(child),
    getPrompt: child.getPrompt.bind(child),
    complete: child.complete.bind(child),
    onListChanged: child.onListChanged.bind(child),
  };
}
