import { createToolSearch } from "../../packages/proxy/dist/search/index.js";
import { repeatServers } from "./repeat-servers.js";

export async function measureSearch(servers, querySets) {
  const search = await createToolSearch(servers);
  const sets = querySets.flatMap(withStyles).map(({ file, queries }) => {
    const ranks = queries.map(({ query, right }) =>
      search.search(query, { limit: 5 }).findIndex((m) => right.includes(`${m.server}/${m.name}`)),
    );
    const first = ranks.filter((rank) => rank === 0).length;
    const missed = queries.filter((_, index) => ranks[index] < 0).map(({ query }) => query);
    return { file, count: queries.length, first, firstFive: ranks.length - missed.length, missed };
  });

  const given = querySets.flatMap(({ queries }) => queries.map(({ query }) => query));
  const fromNames = servers.flatMap(({ tools }) => tools.map(({ name }) => `please ${name}`));
  const timed = given.length > 0 ? given : fromNames.slice(0, 200);
  return { sets, ...(await timeSearch(repeatServers(servers, { tools: 1000 }), timed)) };
}

/** A set, and then its queries of each style. */
function withStyles({ file, queries }) {
  const styles = [...new Set(queries.flatMap(({ style }) => style ?? []))];
  const ofStyle = (style) => queries.filter((query) => query.style === style);
  const parts = styles.map((style) => ({ file: `${file} (${style})`, queries: ofStyle(style) }));
  return [{ file, queries }, ...parts];
}

async function timeSearch(servers, queries) {
  const start = performance.now();
  const search = await createToolSearch(servers);
  const indexMs = performance.now() - start;
  const times = queries.map((query) => {
    const before = performance.now();
    search.search(query, { limit: 5 });
    return performance.now() - before;
  });
  times.sort((a, b) => a - b);
  const percentile = (share) => times[Math.floor(share * (times.length - 1))];
  const tools = servers.flatMap((server) => server.tools).length;
  return { tools, indexMs, medianMs: percentile(0.5), p95Ms: percentile(0.95) };
}
