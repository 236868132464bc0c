import { effect, signal } from "@preact/signals";
import { useEffect, useRef, useState } from "preact/hooks";
import type { TimelineCall } from "../api.ts";
import { controlRequest, readControlAnswer } from "../connection/control.ts";
import { copyTextOf } from "../runs/content.tsx";
import { History, runFor, startRun } from "../runs/history.tsx";
import { RunStatus, RunView } from "../runs/run-view.tsx";
import { SCRIPT_ROUTE } from "../ui/route.ts";
import { RunButton } from "../ui/run-button.tsx";
import { plural } from "../ui/text.tsx";
import { Timeline, timelineOf } from "./timeline.tsx";

const SAVED = "mcpkit.script";

const code = signal(sessionStorage.getItem(SAVED) ?? "");
addEventListener("pagehide", () => sessionStorage.setItem(SAVED, code.value));

export function ScriptView() {
  const [seconds, setSeconds] = useState("30");
  const run = runFor(SCRIPT_ROUTE);
  const outcome = run?.outcome.value;
  return (
    <div class="columns">
      <section>
        <header class="title">
          <h1>Script</h1>
        </header>
        <p class="description muted">
          TypeScript as the model would write it. Each server is an object; await its tools and
          return the answer.
        </p>
        <form
          onSubmit={(event) => {
            event.preventDefault();
            runScript(code.value, Math.ceil(Number(seconds) * 1000));
          }}
        >
          <Editor />
          <div class="actions">
            <RunButton />
            <label class="aside muted">
              Time limit (s)
              <input
                type="number"
                required
                min={0.1}
                max={300}
                step="any"
                value={seconds}
                onInput={(event) => setSeconds(event.currentTarget.value)}
              />
            </label>
          </div>
        </form>
      </section>
      <div>
        <section class="card" aria-labelledby="received">
          <div class="tab-bar">
            <h2 id="received">What the model receives</h2>
            <RunStatus run={run} />
          </div>
          <div class="card-body">
            <RunView run={run} />
            {outcome && "result" in outcome && (
              <p class="caption">{plural(copyTextOf(outcome.result).length, "character")}</p>
            )}
          </div>
        </section>
        {run && <Timeline key={run.id} run={run} />}
        <History route={SCRIPT_ROUTE} />
      </div>
    </div>
  );
}

function runScript(script: string, timeoutMs: number): void {
  startRun({
    route: SCRIPT_ROUTE,
    title: "script",
    input: script,
    restore: () => (code.value = script),
    request: controlRequest("run_script", { code: script, timeoutMs }),
    divert({ logger, data }, run) {
      if (logger === "timeline") timelineOf(run).note(data as TimelineCall);
      return logger === "timeline";
    },
    unwrap(answer, run) {
      const report = readControlAnswer<"run_script">(answer);
      timelineOf(run).finish(report);
      return report.result;
    },
  });
}

function Editor() {
  const parent = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const opening = import("./editor.ts").then(({ openEditor }) => {
      const editor = openEditor(
        parent.current ?? undefined,
        code.value,
        (text) => (code.value = text),
      );
      const stopFollowing = effect(() => editor.show(code.value));
      return () => {
        stopFollowing();
        editor.close();
      };
    });
    return () => void opening.then((close) => close());
  }, []);
  return <div ref={parent} class="editor" />;
}
