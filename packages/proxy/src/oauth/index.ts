export { openBrowser } from "./browser.ts";
export { login, logout } from "./login.ts";
export type { LoginOptions } from "./login.ts";
export { remoteAuth } from "./remote-auth.ts";
export type { RemoteAuthOptions } from "./remote-auth.ts";
