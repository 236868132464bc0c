// Preloaded into a command, for one run that is not timed.
process.on("exit", () => console.error(`\npeak ${process.resourceUsage().maxRSS * 1024}`));
