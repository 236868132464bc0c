import { signal } from "@preact/signals";
import type { ScriptReport, TimelineCall } from "../api.ts";
import { dataIn } from "../json.ts";
import type { Run } from "../runs/run.ts";
import { Disclosure } from "../ui/disclosure.tsx";
import { JsonTree } from "../ui/json-tree.tsx";
import { formatDuration, LongText, plural } from "../ui/text.tsx";

/** The calls that one script has made. */
class Calls {
  readonly list = signal<readonly TimelineCall[]>([]);
  readonly unlisted = signal(0);

  note(call: TimelineCall): void {
    this.list.value = [...this.list.value.filter(({ id }) => id !== call.id), call].sort(
      (a, b) => a.id - b.id,
    );
  }

  finish({ calls, callCount }: ScriptReport): void {
    this.list.value = calls;
    this.unlisted.value = callCount - calls.length;
  }
}

const timelines = new WeakMap<Run, Calls>();

export function timelineOf(run: Run): Calls {
  const calls = timelines.get(run) ?? new Calls();
  timelines.set(run, calls);
  return calls;
}

export function Timeline({ run }: { run: Run }) {
  const { list, unlisted } = timelineOf(run);
  if (list.value.length === 0) return null;
  const from = Math.min(...list.value.map(({ startMs }) => startMs));
  const to = Math.max(
    from + 1,
    ...list.value.map(({ startMs, durationMs = 0 }) => startMs + durationMs),
  );
  const unended = run.outcome.value ? "cancelled" : "running";
  return (
    <section class="timeline" aria-labelledby="timeline">
      <h2 id="timeline">Timeline</h2>
      <ol>
        {list.value.map((call) => (
          <li key={call.id}>
            <Disclosure summary={<Bar call={call} span={{ from, to }} unended={unended} />}>
              {() => (
                <div class="blocks">
                  <Detail title="Arguments" text={call.args} />
                  {call.answer !== undefined && <Detail title="Answer" text={call.answer} />}
                </div>
              )}
            </Disclosure>
          </li>
        ))}
      </ol>
      {unlisted.value > 0 && <p class="caption">And {plural(unlisted.value, "more call")}.</p>}
    </section>
  );
}

interface BarProps {
  call: TimelineCall;
  /** From the first call's start to the last one's end. */
  span: { from: number; to: number };
  unended: string;
}

function Bar({ call, span: { from, to }, unended }: BarProps) {
  const { label, startMs, durationMs, failed } = call;
  const ended = failed ? "failed" : "succeeded";
  const state = durationMs === undefined ? unended : ended;
  const percent = (ms: number) => `${(100 * ms) / (to - from)}%`;
  return (
    <span class="call">
      <code>{label}</code>
      <span class="track">
        <span
          class={`bar ${state}`}
          role="img"
          aria-label={state}
          style={{ left: percent(startMs - from), width: percent(durationMs ?? to - startMs) }}
        />
      </span>
      <time>{durationMs === undefined ? "…" : formatDuration(durationMs)}</time>
    </span>
  );
}

function Detail({ title, text }: { title: string; text: string }) {
  const data = dataIn(text);
  return (
    <div>
      <p class="caption">{title}</p>
      {data === undefined ? <LongText text={text} /> : <JsonTree value={data} />}
    </div>
  );
}
