import type { ComponentChildren } from "preact";
import { useEffect, useId, useState } from "preact/hooks";

interface TabsProps {
  label: string;
  /** Only the open panel is rendered. */
  panels: Record<string, () => ComponentChildren>;
  aside?: ComponentChildren;
  /** Each new value opens the first panel, which has something that must be seen. */
  showFirstOn?: unknown;
}

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

export function Tabs({ label, panels, aside, showFirstOn }: TabsProps) {
  const id = useId();
  const names = Object.keys(panels);
  const [chosen, choose] = useState("");
  const open = Math.max(0, names.indexOf(chosen));
  useEffect(() => {
    if (showFirstOn) choose("");
  }, [showFirstOn]);

  function step({ key }: KeyboardEvent): void {
    const by = STEPS[key];
    if (!by) return;
    const next = (open + by + names.length) % names.length;
    choose(names[next] ?? "");
    document.getElementById(`${id}-${next}`)?.focus();
  }

  return (
    <>
      <div class="tab-bar">
        <div role="tablist" aria-label={label} onKeyDown={step}>
          {names.map((name, index) => (
            <button
              key={name}
              type="button"
              role="tab"
              id={`${id}-${index}`}
              aria-selected={index === open}
              aria-controls={id}
              tabIndex={index === open ? 0 : -1}
              onClick={() => choose(name)}
            >
              {name}
            </button>
          ))}
        </div>
        {aside}
      </div>
      <div role="tabpanel" id={id} aria-labelledby={`${id}-${open}`}>
        {Object.values(panels)[open]?.()}
      </div>
    </>
  );
}
