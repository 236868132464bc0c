import "./connection/no-eval.ts";
import "./styles/base.css";
import "./styles/layout.css";
import "./styles/form.css";
import "./styles/runs.css";
import "./styles/editor.css";
import { render } from "preact";
import { App } from "./app.tsx";
import { followFeed } from "./connection/feed.ts";
import { listenForShortcuts } from "./ui/shortcuts.ts";

followFeed();
listenForShortcuts();
render(<App />, document.body);
