/** Ctrl+Enter sends the form that has the focus, or else the main one. `/` goes to the search. */
export function listenForShortcuts(): void {
  document.addEventListener("keydown", (event) => {
    const target = event.target instanceof Element ? event.target : document.body;
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) {
      event.preventDefault();
      if (!event.repeat)
        (target.closest("form") ?? document.querySelector("form"))?.requestSubmit();
    } else if (event.key === "/" && !target.closest("input, textarea, select, [contenteditable]")) {
      event.preventDefault();
      document.querySelector<HTMLElement>("[type=search]")?.focus();
    }
  });
}
