import { command, firstList, runToEnd } from "../harness/entrants.js";
import { reloading } from "../harness/playground.js";
import { CLI } from "../harness/scene.js";
import { tenfold } from "../harness/tenfold.js";
import { editor, projectFiles } from "../inputs/project.js";

const row = (name, title, start, options) =>
  tenfold(`functions-${name}`, title, {
    size: 200,
    unit: "functions",
    start(scene, count) {
      scene.write(projectFiles(count));
      return start(scene, count, (tools) => tools.length === count);
    },
    ...options,
  });

export const rows = [
  row("generate", "`generate` after an edit", (scene, count, hasAll) =>
    command(scene, [CLI, "generate", "tools.ts"], {
      before: editor(scene, count),
      answerOf: (stdout) => hasAll(JSON.parse(stdout).tools),
    }),
  ),
  row("check", "`check` after an edit", async (scene, count) => {
    await runToEnd(scene, [CLI, "check", "tools.ts", "--update"]);
    return command(scene, [CLI, "check", "tools.ts"], {
      before: editor(scene, count),
      answerOf: (stdout) => JSON.parse(stdout).changes.length > 0,
    });
  }),
  row("serve", "`serve`: start to first list", (scene, _count, hasAll) =>
    firstList(scene, [CLI, "serve", "tools.ts", "--stdio"], hasAll),
  ),
  row("dev", "`dev`: save to reloaded", reloading, { pauseMs: 700 }),
];
