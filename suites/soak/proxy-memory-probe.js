// Loaded into the proxy under soak. Reports its memory after a collection, when asked.
process.on?.("message", () => {
  globalThis.gc();
  process.send(process.memoryUsage());
});
process.channel?.unref();
