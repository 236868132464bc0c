import type { CallContext, CallToolResult } from "@mcpkit/core";
import { declare } from "./definitions/declare.ts";
import { type DefinitionsRequest, getDefinitions } from "./definitions/get-definitions.ts";
import { present } from "./output/present.ts";
import { runScript, type RunScriptOptions, type ScriptOutcome } from "./script/run-script.ts";
import { createServices, type Services, type Sources } from "./services.ts";

export interface DeclarationsOptions {
  /** All by default. */
  servers?: readonly string[];
  includeExamples?: boolean;
}

/** Scripts and declarations over a fleet. It is loaded on first use, so the proxy starts without it. */
export class CodeMode {
  readonly #services: Services;

  constructor(sources: Sources) {
    this.#services = createServices(sources);
  }

  /** Runs a script. Its failure is an outcome, and its value is whole. */
  run(code: string, context: CallContext, options?: RunScriptOptions): Promise<ScriptOutcome> {
    return runScript(this.#services, code, context, options);
  }

  /** What the model receives for an outcome: within the budget, with the rest held for this caller. */
  present(outcome: ScriptOutcome, { caller }: CallContext): CallToolResult {
    const { settings, held } = this.#services;
    return present(outcome, {
      maxChars: settings().maxResultChars,
      hold: (json) => held.hold(caller, json),
    });
  }

  /** An outcome in the model's format, with nothing cut. */
  presentWhole(outcome: ScriptOutcome): CallToolResult {
    return present(outcome);
  }

  /** The answer of `get_tool_definitions`. */
  definitions(request: DefinitionsRequest, context: CallContext): Promise<CallToolResult> {
    return getDefinitions(this.#services, request, context);
  }

  /** A declaration file for an editor and `tsc`, of the servers whose catalogs are known now. */
  declarations(
    { caller }: CallContext,
    { servers = [], includeExamples }: DeclarationsOptions = {},
  ): Promise<string> {
    const api = this.#services.api(caller);
    const tools = api.select(servers).flatMap((server) => server.tools);
    return declare(this.#services, api, tools, { standalone: true, includeExamples });
  }

  close(): Promise<void> {
    return this.#services.close();
  }
}
