import { command } from "../harness/entrants.js";
import { CLI } from "../harness/scene.js";
import { editor, projectFiles } from "../inputs/project.js";
import { queryFields, schemaGenerator } from "../peers/index.js";

function row(count, { isEdited, target }) {
  function start(scene) {
    scene.write(projectFiles(count));
    return command(scene, [CLI, "generate", "tools.ts"], {
      before: isEdited ? editor(scene, count) : undefined,
      answerOf: (stdout) => queryFields(JSON.parse(stdout).tools),
    });
  }
  return {
    name: `generate-${isEdited ? "edited" : "unchanged"}-${count}`,
    title: `\`generate\`: ${count} functions, ${isEdited ? "after an edit" : "unchanged"}`,
    rounds: 7,
    entrants: [{ name: "mcpkit", start }, schemaGenerator(count, target)],
  };
}

export const rows = [2, 200].flatMap((count) => [
  row(count, { isEdited: true, target: 0.5 }),
  row(count, { isEdited: false, target: 0.15 }),
]);
