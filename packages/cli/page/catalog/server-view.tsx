import type { ServerView } from "../api.ts";
import { control } from "../connection/control.ts";
import { plural } from "../ui/text.tsx";
import { listings } from "./listing.ts";

export function ServerSummary({ server }: { server: ServerView }) {
  return (
    <section class="single">
      <header class="title">
        <h1>{server.name}</h1>
        <span class={`badge ${server.state}`}>{server.state}</span>
      </header>
      <p class="description muted">
        {server.state === "starting" ? "Waiting for it to start…" : countsOf(server)}
      </p>
      <RestartButton server={server} />
    </section>
  );
}

/** Every server of a config at a glance. */
export function ServerTable() {
  const configured = listings.value.filter(({ server }) => server.canRestart);
  return (
    <section class="single">
      <h1>Servers</h1>
      {configured.length === 0 && <p class="description muted">None is configured.</p>}
      <table>
        <tbody>
          {configured.map(({ server, route }) => (
            <tr key={route}>
              <th scope="row">
                <a href={route}>{server.name}</a>
              </th>
              <td>
                <span class={`badge ${server.state}`}>{server.state}</span>
              </td>
              <td class="prose">{server.error ?? countsOf(server)}</td>
              <td>
                <RestartButton server={server} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function countsOf({ tools, resources, resourceTemplates, prompts }: ServerView): string {
  const readable = resources.length + resourceTemplates.length;
  return [
    plural(tools.length, "tool"),
    plural(readable, "resource"),
    plural(prompts.length, "prompt"),
  ].join(" · ");
}

export function RestartButton({ server }: { server: ServerView }) {
  // If the playground itself is gone, the header says so.
  const restart = () => void control("restart", { server: server.name }).catch(() => {});
  return (
    server.canRestart && (
      <button type="button" onClick={restart}>
        Restart
      </button>
    )
  );
}
