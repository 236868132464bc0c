import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { withCodeMode, withDirectCalls } from "./conversations.js";
import { writeSampleProject } from "./sample-project.js";

const folder = await mkdtemp(join(tmpdir(), "mcpkit-demo-"));
try {
  const { config, mcpServers } = await writeSampleProject(folder);
  console.log("Task: find the three best customers in a year of orders, and remember them.");
  console.log("Servers: the official filesystem and memory servers, behind mcpkit proxy.\n");

  const codeMode = await withCodeMode(config, join(folder, "cache"));
  console.log(`The model sends one script:\n\n${indent(codeMode.code)}`);
  console.log(`It gets back:\n\n${indent(codeMode.answer)}\n`);

  await rm(mcpServers.memory.env.MEMORY_FILE_PATH);
  const best = JSON.parse(codeMode.answer.split("=== Result ===")[1]);
  const direct = await withDirectCalls(mcpServers, best);

  const [before, after] = [direct, codeMode].map(({ transcript }) => measure(transcript));
  console.log("Text through the model (tool definitions, calls and results):");
  console.log(`  direct calls ${format(before)}`);
  console.log(`  code mode    ${format(after)}`);
  console.log(
    `The model was spared ${Math.floor(100 * (1 - after.tokens / before.tokens))}% of the tokens.`,
  );
} finally {
  await rm(folder, { recursive: true, force: true });
}

function measure(transcript) {
  const text = transcript.join("\n");
  return { characters: text.length, tokens: countTokens(text) };
}

function format({ characters, tokens }) {
  const column = (count) => count.toLocaleString("en-US").padStart(8);
  return `${column(characters)} characters ${column(tokens)} tokens`;
}

function indent(text) {
  return text.replaceAll(/^(?=.)/gm, "    ");
}
