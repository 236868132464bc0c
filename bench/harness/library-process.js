// Holds one library under test. Its `prepare(input)` gives the work, which is done once a message.
import { timed } from "./measure.js";

process.once("message", async ({ url, prepare, input }) => {
  const work = await (await import(url))[prepare](input);
  process.on("message", async () => process.send(await timed(work)));
  process.send("ready");
});
