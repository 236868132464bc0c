import { lstatSync, readlinkSync } from "node:fs";
import type { Footprint } from "../runtime/footprint.ts";

/** Installed programs and libraries. Not all of `/usr`, where container images keep their apps. */
const SYSTEM_PATHS = [
  ...["", "/usr", "/usr/local"].flatMap((prefix) =>
    ["bin", "sbin", "lib", "lib32", "lib64", "libexec"].map((name) => `${prefix}/${name}`),
  ),
  ...["icu", "nodejs", "zoneinfo"].map((name) => `/usr/share/${name}`),
  ...["alternatives", "dotnet", "ld.so.cache", "localtime"].map((name) => `/etc/${name}`),
  "/nix/store",
];

/** The command line that confines a program to a run folder, to be followed by the program's own. */
export type Jail = (root: string, cwd: string) => string[];

export function createJail(bwrap: string, footprint: Footprint): Jail {
  const mounts = mountsOf(footprint);
  return (root, cwd) =>
    [
      [bwrap, "--unshare-all", "--die-with-parent", "--cap-drop", "ALL"],
      ["--proc", "/proc", "--dev", "/dev", ...mounts],
      ["--bind", root, root, "--chdir", cwd],
      ["--remount-ro", "/dev", "--remount-ro", "/", "--"],
    ].flat();
}

function mountsOf({ paths, links }: Footprint): string[] {
  const mounts: string[] = [];
  const present: string[] = [];

  function provide(path: string, linkTarget?: string): void {
    if (present.some((outer) => path === outer || path.startsWith(`${outer}/`))) return;
    present.push(path);
    mounts.push(...(linkTarget ? ["--symlink", linkTarget, path] : ["--ro-bind", path, path]));
  }

  for (const path of SYSTEM_PATHS) {
    const stats = lstatSync(path, { throwIfNoEntry: false });
    if (stats) provide(path, stats.isSymbolicLink() ? readlinkSync(path) : undefined);
  }
  for (const path of [...paths].sort()) provide(path);
  for (const [name, real] of links) provide(name, real);
  return mounts;
}
