import { createArxBridge } from "../../packages/arx-bridge/dist/index.js";

export function program({ code }) {
  const bridge = createArxBridge();
  return async () => (await bridge.run(code)).stdout;
}

export function format({ code }) {
  const bridge = createArxBridge({ warm: false });
  return () => bridge.format(code).stdout;
}
