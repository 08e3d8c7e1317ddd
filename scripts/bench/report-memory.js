// Makes the peak memory of this process alone, in KB, the last line of its stderr.
process.on("exit", () => console.error(process.resourceUsage().maxRSS));
