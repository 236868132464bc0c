// The official suite's client scenarios, played by the proxy's own connection to a child server.
import { fileURLToPath } from "node:url";
import { checkPrerequisites, runRequirements } from "./run-suite.js";

checkPrerequisites();
process.chdir(fileURLToPath(new URL(".", import.meta.url)));
// The suite starts every scenario at once, so on a small machine each needs more time.
await runRequirements(["client", "--command", "node client-driver.js", "--timeout", "120000"]);
