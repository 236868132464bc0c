import { library } from "../harness/entrants.js";
import { tenfold } from "../harness/tenfold.js";
import { everythingServer, writeConfig } from "../inputs/servers.js";

const lines = (count, line) => Array.from({ length: count }, (_, i) => line(i)).join("\n");

/** `codeOf(count)` is a script that returns `count`. */
const row = (name, title, unit, codeOf) =>
  tenfold(`scripts-${name}`, title, {
    size: 500,
    unit,
    warmUps: 3,
    start(scene, count) {
      const config = writeConfig(scene, { everything: everythingServer() });
      const input = { config, code: codeOf(count) };
      return library(scene, "subjects/proxy.js#script", input, {
        answerOf: (answer) => answer === count,
      });
    },
  });

const checkedLine = (i) =>
  `const f${i} = (text: string) => everything.echo({ message: text + ${i} });`;

export const rows = [
  row(
    "parallel",
    "A script's calls at once",
    "calls",
    (count) => `
    const calls = Array.from({ length: ${count} }, (_, i) => everything.echo({ message: "m" + i }));
    return new Set(await Promise.all(calls)).size;`,
  ),
  row(
    "long",
    "Check and run a long script",
    "lines",
    (count) => `${lines(count, checkedLine)}\nreturn ${count};`,
  ),
  tenfold("scripts-arx", "Arx library: format", {
    size: 2000,
    unit: "lines",
    warmUps: 3,
    start(scene, count) {
      const code = lines(count, (i) => `var x${i}=[${i},1+2]`);
      const answerOf = (formatted) => formatted.includes(`var x${count - 1} = `);
      return library(scene, "subjects/arx.js#format", { code }, { answerOf });
    },
  }),
];
