// Loaded into each server under test, to report its own use of CPU and memory over the IPC channel.
let longestTurnMs = 0;

/** Notes the most CPU that the main thread uses between two timers. Unlike a wait, that does not grow on a busy machine. */
function watchEventLoop() {
  let last = process.threadCpuUsage();
  setInterval(() => {
    const { user, system } = process.threadCpuUsage(last);
    longestTurnMs = Math.max(longestTurnMs, (user + system) / 1000);
    last = process.threadCpuUsage();
  }, 1).unref();
}

process.on("message", ({ collect, watchTurns }) => {
  if (watchTurns) watchEventLoop();
  if (collect) globalThis.gc();
  const { user, system } = process.cpuUsage();
  const { heapUsed, external, rss } = process.memoryUsage();
  process.send({
    cpuUs: user + system,
    peakMb: process.resourceUsage().maxRSS / 1024,
    liveMb: (heapUsed + external) / 2 ** 20,
    rssMb: rss / 2 ** 20,
    longestTurnMs,
  });
});
process.channel.unref();
