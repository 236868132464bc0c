import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";

export async function echoes({ server, count }) {
  const client = new Client({ name: "plain", version: "1.0.0" });
  await client.connect(new StdioClientTransport({ ...server, stderr: "ignore" }));
  return async () => {
    const answers = [];
    for (let i = 0; i < count; i++) {
      const { content } = await client.callTool({ name: "echo", arguments: { message: `m${i}` } });
      answers.push(content[0].text);
    }
    return answers;
  };
}
