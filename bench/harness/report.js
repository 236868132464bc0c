import { cpus, loadavg, totalmem } from "node:os";

export const HEADING = `| Work | mcpkit | Against | Its figure | Ratio | Target | Peak MB, ours / its |
| --- | --: | --- | --: | --: | --- | --: |`;

export function describeMachine() {
  const memory = `${Math.round(totalmem() / 2 ** 30)} GB`;
  const hardware = `${cpus().length} cores of ${cpus()[0].model.trim()}, ${memory}`;
  return `Node ${process.versions.node} on ${process.platform}, ${hardware}, load ${loadavg()[0]}.`;
}

/** One line of Markdown for each entrant that ours is held against. */
export function printLines({ title, unit = "ms", moreIsBetter }, [ours, ...others]) {
  const figure = ({ median }) => `${round(median)} ${unit}`;
  const megabytes = ({ peakBytes }) => Math.round(peakBytes / 2 ** 20);

  for (const other of others) {
    const skip = ours.skip || other.skip;
    const ratio = ours.median / other.median;
    const cells = skip
      ? ["", other.name, `skipped: ${skip}`, "", "", ""]
      : [
          figure(ours),
          other.name,
          figure(other),
          ratio.toFixed(2),
          verdict(ratio, other.target, moreIsBetter),
          `${megabytes(ours)} / ${megabytes(other)}`,
        ];
    console.log(`| ${[title, ...cells].join(" | ")} |`);
  }
}

function verdict(ratio, target, moreIsBetter) {
  if (target === undefined) return "";
  const isMet = moreIsBetter ? ratio >= target : ratio <= target;
  return `${moreIsBetter ? "≥" : "≤"} ${target}${isMet ? "" : ", **missed**"}`;
}

function round(value) {
  return Number(value.toPrecision(3)).toLocaleString("en-US");
}
