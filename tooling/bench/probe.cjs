// Loaded into each server under test, to report its own use of CPU and memory over the IPC channel.
process.on("message", ({ collect }) => {
  if (collect) globalThis.gc();
  const { user, system } = process.cpuUsage();
  const { heapUsed, external, rss } = process.memoryUsage();
  process.send({
    cpuUs: user + system,
    peakMb: process.resourceUsage().maxRSS / 1024,
    liveMb: (heapUsed + external) / 2 ** 20,
    rssMb: rss / 2 ** 20,
  });
});
process.channel.unref();
