import type { ContractView, PlaygroundState, ServerView } from "./api.ts";
import { isCutOff } from "./connection/feed.ts";
import { Disclosure } from "./ui/disclosure.tsx";
import { plural } from "./ui/text.tsx";

/** All that is wrong with the playground, its config, and the server that is open. */
export function Notices({ state, server }: { state: PlaygroundState; server?: ServerView }) {
  return (
    <div class="notices">
      {isCutOff.value && (
        <Fault
          title="mcpkit dev is not running"
          text="Start it again and this page will carry on."
        />
      )}
      {state.error && <Fault title="The last good config still applies" text={state.error} />}
      {server?.error && (
        <Fault
          title={`${state.hasScripts ? server.name : state.file} is not running`}
          text={[server.error, server.stderr].filter(Boolean).join("\n\n")}
        />
      )}
      {state.contract && <Contract contract={state.contract} />}
    </div>
  );
}

function Fault({ title, text }: { title: string; text: string }) {
  return (
    <div role="alert" class="notice bad">
      <strong>{title}</strong>
      <pre>{text}</pre>
    </div>
  );
}

function Contract({ contract: { snapshot, breaking, error } }: { contract: ContractView }) {
  if (error) return <Fault title={`Cannot compare with ${snapshot}`} text={error} />;
  if (breaking.length === 0) return null;
  return (
    <div role="alert">
      <Disclosure
        class="notice warn"
        summary={`${plural(breaking.length, "breaking change")} against ${snapshot}`}
        startsOpen
      >
        {() => <Lines lines={breaking} />}
      </Disclosure>
    </div>
  );
}

function Lines({ lines }: { lines: readonly string[] }) {
  return (
    <ul>
      {lines.map((line, index) => (
        <li key={index} class="prose">
          {line}
        </li>
      ))}
    </ul>
  );
}
