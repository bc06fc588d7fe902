// The git installs take turns, since they share caches. The other files run beside them.
export default { test: { globalSetup: "tarballs.mjs", maxWorkers: 2, testTimeout: 400_000, hookTimeout: 400_000 } };
