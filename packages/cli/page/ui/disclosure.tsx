import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";

interface DisclosureProps {
  summary: ComponentChildren;
  /** Rendered only while it is open, so a large value costs nothing until it is looked at. */
  children: () => ComponentChildren;
  startsOpen?: boolean;
  class?: string;
}

export function Disclosure({ summary, children, startsOpen = false, ...rest }: DisclosureProps) {
  const [isOpen, setOpen] = useState(startsOpen);
  return (
    <details {...rest} open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{summary}</summary>
      {isOpen && children()}
    </details>
  );
}
