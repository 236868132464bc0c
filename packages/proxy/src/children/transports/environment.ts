const PROXY_VARIABLES = ["HTTP_PROXY", "HTTPS_PROXY", "ALL_PROXY"];

/** In upper case: Windows ignores case, and proxy variables are written both ways. */
const SAFE_VARIABLES = new Set(
  [
    // Who the user is, and where programs and files are.
    ["HOME", "LOGNAME", "PATH", "SHELL", "TERM", "TMPDIR", "USER"],
    ["XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR", "XDG_STATE_HOME"],
    ["DISPLAY", "WAYLAND_DISPLAY", "LANG", "LC_ALL", "LC_CTYPE", "TZ", "DO_NOT_TRACK"],
    // The same on Windows, where `npx.cmd` needs COMSPEC and PATHEXT.
    ["APPDATA", "COMSPEC", "HOMEDRIVE", "HOMEPATH", "LOCALAPPDATA", "PATHEXT", "PROGRAMDATA"],
    ["PROCESSOR_ARCHITECTURE", "PROGRAMFILES", "PROGRAMFILES(X86)", "SYSTEMDRIVE", "SYSTEMROOT"],
    ["TEMP", "TMP", "USERNAME", "USERPROFILE", "WINDIR"],
    // How to reach the network, and whom to trust there.
    PROXY_VARIABLES,
    ["NO_PROXY", "NODE_USE_ENV_PROXY"],
    ["CURL_CA_BUNDLE", "NODE_EXTRA_CA_CERTS", "NODE_USE_SYSTEM_CA", "REQUESTS_CA_BUNDLE"],
    ["SSL_CERT_DIR", "SSL_CERT_FILE"],
  ].flat(),
);

/** A server's whole environment: a safe part of ours, and its own on top. */
export function childEnvironment(own: Readonly<Record<string, string>>): Record<string, string> {
  // An entry's `Path` or `https_proxy` must not sit beside our other spelling, which may win.
  const overridden = new Set(Object.keys(own).map((name) => name.toUpperCase()));
  const base = inherited((name) => SAFE_VARIABLES.has(name) && !overridden.has(name));
  return { ...Object.fromEntries(base), ...own };
}

/** The passwords in the proxy addresses that servers inherit. */
export function inheritedSecrets(): string[] {
  const proxies = inherited((name) => PROXY_VARIABLES.includes(name));
  return proxies.flatMap(([, address]) => URL.parse(address)?.password || []);
}

function inherited(isWanted: (upperCaseName: string) => boolean): [string, string][] {
  const names = Object.keys(process.env).filter((name) => isWanted(name.toUpperCase()));
  return names.map((name) => [name, process.env[name] ?? ""]);
}
