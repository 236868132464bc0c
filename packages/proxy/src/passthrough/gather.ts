import type { Provider } from "@mcpkit/core";
import type { Fleet } from "../children/child.ts";
import { Directory } from "./directory.ts";
import { ResourceRouter } from "./resource-router.ts";

type ResourcesAndPrompts = Required<
  Omit<Provider, "info" | "listTools" | "callTool" | "onListChanged" | "close">
>;

/** The children's resources, templates, prompts, completion and subscriptions, as one provider's methods. */
export function gatherResourcesAndPrompts(fleet: Fleet): ResourcesAndPrompts {
  const directory = new Directory(fleet);
  const resources = new ResourceRouter(directory);

  return {
    async listResources(context) {
      const listings = await directory.listings(context);
      return listings.flatMap(({ child, catalog }) =>
        catalog.resources.map((resource) => ({
          ...resource,
          uri: resources.offered(resource.uri, child, listings),
        })),
      );
    },

    async listResourceTemplates(context) {
      const listings = await directory.listings(context);
      return listings.flatMap(({ child, catalog }) =>
        catalog.resourceTemplates.map((template) => ({
          ...template,
          uriTemplate: resources.offered(template.uriTemplate, child, listings),
        })),
      );
    },

    async readResource(asked, context) {
      const { child, uri } = await resources.route(asked, context);
      const result = await child.readResource(uri, context);
      const contents = result.contents.map((part) =>
        part.uri === uri ? { ...part, uri: asked } : part,
      );
      return { ...result, contents };
    },

    async watchResource(asked, onUpdate, context) {
      const { child, uri } = await resources.route(asked, context);
      return child.watchResource(uri, onUpdate, context);
    },

    listPrompts: (context) => directory.list("prompts", context),

    getPrompt: (offered, args, context) =>
      directory.route("prompts", offered, context, async (child, name) => {
        const result = await child.getPrompt(name, args, context);
        const blocks = result.messages.map((message) => message.content);
        const relinked = await resources.relink(blocks, child, context);
        const messages = result.messages.map((message, index) => ({
          ...message,
          content: relinked[index] ?? message.content,
        }));
        return { ...result, messages };
      }),

    async complete(params, context) {
      const { ref } = params;
      if (ref.type === "ref/prompt") {
        return directory.route("prompts", ref.name, context, (child, name) =>
          child.complete({ ...params, ref: { ...ref, name } }, context),
        );
      }
      const { child, uri } = await resources.route(ref.uri, context);
      return child.complete({ ...params, ref: { ...ref, uri } }, context);
    },
  };
}
