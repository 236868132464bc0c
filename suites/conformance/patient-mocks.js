// The suite starts some forty clients at once. On a small machine one can wait longer for the CPU
// than the 5 s for which Node keeps a connection open, and its next request is then reset.
import { subscribe } from "node:diagnostics_channel";

subscribe("http.server.request.start", ({ server }) => (server.keepAliveTimeout = 120_000));
