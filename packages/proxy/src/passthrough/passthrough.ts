import { type Provider, VERSION } from "@mcpkit/core";
import type { Fleet } from "../children/child.ts";
import { Directory } from "./directory.ts";
import { gatherResourcesAndPrompts } from "./gather.ts";
import { ResourceRouter } from "./resource-router.ts";

/** Offers the children's own tools, resources and prompts as one provider. The fleet stays its creator's to close. */
export function createPassthrough(fleet: Fleet): Provider {
  const directory = new Directory(fleet);
  const resources = new ResourceRouter(directory);

  return {
    info: { name: "mcpkit", version: VERSION },
    ...gatherResourcesAndPrompts(fleet),
    onListChanged: (listener) => fleet.onListChanged(listener),
    listTools: (context) => directory.list("tools", context),
    callTool: (offered, args, context) =>
      directory.route("tools", offered, context, async (child, name) => {
        const result = await child.callTool(name, args, context);
        return { ...result, content: await resources.relink(result.content, child, context) };
      }),
  };
}
