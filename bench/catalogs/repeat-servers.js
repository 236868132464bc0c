/** The servers, then copies of them under new names, until there are so many servers and tools. */
export function repeatServers(servers, least) {
  const all = [...servers];
  const toolCount = () => all.reduce((count, { tools }) => count + tools.length, 0);
  while (all.length < (least.servers ?? 0) || toolCount() < least.tools) {
    const { name, tools } = servers[all.length % servers.length];
    all.push({ name: `${name}${Math.floor(all.length / servers.length) + 1}`, tools });
  }
  return all;
}
