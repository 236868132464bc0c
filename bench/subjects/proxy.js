import { createCallContext } from "../../packages/core/dist/index.js";
import { createProxy, loadConfig } from "../../packages/proxy/dist/index.js";

export async function script({ config, code }) {
  const codeMode = await createProxy(await loadConfig(config)).codeMode();
  return async () => {
    const outcome = await codeMode.run(code, createCallContext(), { timeoutMs: 300_000 });
    if (!outcome.ok) throw new Error(outcome.error.explanation);
    return outcome.value;
  };
}
