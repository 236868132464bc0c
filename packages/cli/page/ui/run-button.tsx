const MODIFIER = navigator.userAgent.includes("Mac") ? "⌘" : "Ctrl";

export function RunButton() {
  return (
    <button class="primary" aria-keyshortcuts="Control+Enter Meta+Enter">
      Run <kbd aria-hidden="true">{MODIFIER}+Enter</kbd>
    </button>
  );
}
