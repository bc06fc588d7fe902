export default { test: { globalSetup: "tarballs.mjs", testTimeout: 400_000 } };
