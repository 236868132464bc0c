import type { JsonSchema, Resource, Tool } from "@mcpkit/core";
import { isContentType } from "../model/content.ts";
import type { FunctionModel, ModuleModel, Rejection } from "../model/module-model.ts";
import { inputOf } from "../model/signatures.ts";
import { membersOf } from "../model/unions.ts";
import { templateVariables } from "../model/uri-template.ts";
import { type Definitions, resolve } from "../model/wire-type.ts";
import { describePlace, displayPath } from "./places.ts";
import { printSchema } from "./print-schema.ts";
import type { Surface, SurfaceError, SurfacePrompt, SurfaceTemplate } from "./surface.ts";

export function describeModule(model: ModuleModel): Surface {
  const { definitions } = model;
  const surface: Surface = {
    tools: [],
    resources: [],
    resourceTemplates: [],
    prompts: [],
    errors: model.rejections.map(describeRejection),
    warnings: model.warnings.map((warning) => `${describePlace(warning)}: ${warning.message}`),
    renamed: Object.fromEntries([
      ...model.hidden.map((name) => [name, null]),
      ...model.functions.flatMap(({ ownName, name }) =>
        ownName && ownName !== name ? [[ownName, name]] : [],
      ),
    ]),
  };
  for (const fn of model.functions) {
    if (fn.role.kind === "tool") surface.tools.push(describeTool(fn, definitions));
    if (fn.role.kind === "prompt") surface.prompts.push(describePrompt(fn, definitions));
    if (fn.role.kind !== "resource") continue;
    const resource = describeResource(fn, fn.role);
    const template = asTemplate(resource, fn, definitions);
    if (template.variables.length > 0) surface.resourceTemplates.push(template);
    else surface.resources.push(resource);
  }
  return surface;
}

function describeTool(fn: FunctionModel, definitions: Definitions): Tool {
  const outputSchema = outputSchemaOf(fn, definitions);
  return {
    ...headingOf(fn),
    inputSchema: printSchema(inputOf(fn), definitions, "input"),
    ...(outputSchema && { outputSchema }),
    ...(fn.annotations && { annotations: fn.annotations }),
  } as Tool;
}

function outputSchemaOf(
  { returns }: FunctionModel,
  definitions: Definitions,
): JsonSchema | undefined {
  if (!returns || isContentType(returns, definitions)) return undefined;
  const members = membersOf(returns, definitions);
  if (members.some(({ kind }) => kind === "any" || kind === "unsupported")) return undefined;
  return printSchema(returns, definitions, "output");
}

function describePrompt(fn: FunctionModel, definitions: Definitions): SurfacePrompt {
  const given = inputOf(fn).properties.filter(({ type }) => type.kind !== "injected");
  return {
    ...headingOf(fn),
    arguments: given.map(({ name, type, optional }) => {
      const description = resolve(type, definitions).keywords?.description;
      return { name, required: !optional, ...(description && { description }) };
    }),
    inputSchema: printSchema(inputOf(fn), definitions, "input"),
  };
}

function describeResource(fn: FunctionModel, role: { uri: string; mimeType?: string }): Resource {
  const { name, ...heading } = headingOf(fn);
  return { name, uri: role.uri, ...heading, ...(role.mimeType && { mimeType: role.mimeType }) };
}

function asTemplate(
  resource: Resource,
  fn: FunctionModel,
  definitions: Definitions,
): SurfaceTemplate {
  const { name, uri, ...rest } = resource;
  const inputSchema = printSchema(inputOf(fn), definitions, "input");
  return { name, uriTemplate: uri, ...rest, variables: templateVariables(uri), inputSchema };
}

function headingOf({ name, title, description }: FunctionModel) {
  return { name, ...(title && { title }), description };
}

function describeRejection(rejection: Rejection): SurfaceError {
  const { function: name, file, ...detail } = rejection;
  const subject = `${describePlace(rejection)}: ${name ?? "An export"} is left out`;
  const message = `${subject}: ${detail.reason} ${detail.hint}`;
  return { function: name, message, file: displayPath(file), ...detail };
}
