import { effect, signal } from "@preact/signals";
import { asText } from "../json.ts";
import { formatDuration } from "../ui/text.tsx";
import { Run, type RunOptions } from "./run.ts";

const RUNS_KEPT = 50;
/** A browser opens six connections to a site. The feed has one, and checking a form or reloading needs another. */
const MAX_IN_FLIGHT = 4;

/** Newest first. */
const runs = signal<readonly Run[]>([]);
const chosen = signal<Run | undefined>(undefined);

export function startRun(options: RunOptions): void {
  const run = new Run(options);
  runs.value = [run, ...runs.value].filter(
    (each, index) => index < RUNS_KEPT || !each.outcome.value,
  );
  chosen.value = run;
}

effect(() => {
  // A call that waits on a question holds no connection.
  const open = runs.value.filter((run) => !run.outcome.value && run.questions.value.length === 0);
  const oldest = open.slice(-MAX_IN_FLIGHT);
  for (const run of oldest.toReversed()) if (!run.isSent.peek()) void run.send();
});

/** The run that a view shows: the one chosen from the history, or else its latest. */
export function runFor(route: string): Run | undefined {
  return [chosen.value, ...runs.value].find((run) => run?.options.route === route);
}

export function History({ route }: { route: string }) {
  if (runs.value.length === 0) return null;
  return (
    <section class="history" aria-labelledby="history">
      <h2 id="history">History</h2>
      <ol>
        {runs.value.map((run) => (
          <Entry key={run.id} run={run} isShown={run === runFor(route)} />
        ))}
      </ol>
    </section>
  );
}

function Entry({ run, isShown }: { run: Run; isShown: boolean }) {
  const { route, title, input } = run.options;
  const outcome = run.outcome.value;
  const state = outcome?.state ?? "running";
  function show(): void {
    chosen.value = run;
    run.options.restore();
    location.hash = route;
  }
  return (
    <li>
      <button type="button" class="entry" aria-current={isShown} onClick={show}>
        <span class={`dot ${state}`} role="img" aria-label={state} />
        <strong>{title}</strong>
        <span class="input">{asText(input).slice(0, 200)}</span>
        <time>{outcome ? formatDuration(outcome.durationMs) : "…"}</time>
        <time class="clock">{run.startedAt.toLocaleTimeString()}</time>
      </button>
      <button
        type="button"
        class="quiet"
        onClick={() => {
          location.hash = route;
          startRun(run.options);
        }}
      >
        Replay
      </button>
    </li>
  );
}
