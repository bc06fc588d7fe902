import { lacksChromium } from "@yamkit/testing/agent";
import { describe, expect, test } from "vitest";
import { openPage } from "./harness.ts";

/** `unfold` opens the panel over 400 ms with a slow start, and says "Done" at the end. */
const panelPage = (script: string) => `
  <button id=more>Returns policy</button>
  <div id=panel style="height:0;overflow:hidden">Send it back. <a href="#label">Print a label</a> <b id=end></b></div>
  <script>
    function unfold(start) {
      const part = Math.min(1, (Date.now() - start) / 400);
      panel.style.height = Math.ceil(40 * part ** 3 - 0.5) + "px";
      if (part === 1) end.textContent = "Done";
      return part < 1;
    }
    ${script}
  </script>`;

const SPINNER = `
  const spinner = document.body.appendChild(document.createElement("i"));
  (function spin(time) { spinner.style.rotate = time + "deg"; requestAnimationFrame(spin); })(0);`;

const BY_FRAMES = `function animate() {
  const start = Date.now();
  (function step() { if (unfold(start)) requestAnimationFrame(step); })();
}`;

const ANIMATIONS = {
  "an interval": `more.onclick = () => {
    const start = Date.now();
    const timer = setInterval(() => unfold(start) || clearInterval(timer), 13);
  };`,
  "a chain of timers": `more.onclick = () => {
    const start = Date.now();
    (function step() { if (unfold(start)) setTimeout(step, 30); })();
  };`,
  "awaited frames": `more.onclick = async () => {
    const start = Date.now();
    while (unfold(start)) await new Promise(requestAnimationFrame);
  };`,
  "frames, beside a spinner": `${SPINNER} ${BY_FRAMES} more.onclick = animate;`,
  "frames, after a delay": `${BY_FRAMES} more.onclick = () => setTimeout(animate, 550);`,
  "frames, after a request": `${BY_FRAMES} more.onclick = () => fetch("/").then(animate);`,
  "a loop that never stops": `
    let start;
    (function tick() { if (start && !unfold(start)) start = undefined; requestAnimationFrame(tick); })();
    more.onclick = () => (start = Date.now());`,
};

/** Says "Late" once 25 frames have passed since a click, so a reply without it did not wait that long. */
const countingPage = (script: string) => `
  <button id=go>Go</button><p id=out></p>
  <script>
    let frames = Infinity;
    (function count() { if (++frames === 25) out.textContent = "Late"; requestAnimationFrame(count); })();
    go.addEventListener("click", () => { frames = 0; out.textContent = "Clicked"; });
    ${script}
  </script>`;

const TICKERS = {
  "a spinner": SPINNER,
  "a ticker": `const ticker = document.body.appendChild(document.createElement("p"));
    setInterval(() => (ticker.textContent = Math.random()), 10);`,
  "a progress bar that awaits timers": `const bar = document.body.appendChild(document.createElement("hr"));
    (async () => { for (let n = 0; ; n++) { bar.style.width = n % 100 + "%"; await new Promise((go) => setTimeout(go, 20)); } })();`,
  // These two hold up the first click alone.
  "a spinner that it started": `go.addEventListener("click", () => { ${SPINNER} }, { once: true });`,
  "a loop that always has something new to move": `
      const flakes = [];
      setInterval(() => {
        flakes.push(document.body.appendChild(document.createElement("i")));
        if (flakes.length > 20) flakes.shift().remove();
        for (const flake of flakes) flake.style.top = Math.random() + "px";
      }, 16);`,
};

describe.skipIf(lacksChromium)("an action", () => {
  const route = (pages: Record<string, string>, makePage: (script: string) => string) =>
    Object.fromEntries(Object.values(pages).map((script, index) => [`/${index}`, makePage(script)]));

  test("waits for an animation that a script drives", async () => {
    const { page } = await openPage({ "/": "Start", ...route(ANIMATIONS, panelPage) });
    for (const [index, name] of Object.keys(ANIMATIONS).entries()) {
      await page.act("navigate", undefined, `/${index}`);
      expect.soft(await page.act("click", page.ref("Returns policy")), name).toMatch(/Print a label[^]*Done/);
    }
  });

  test("does not wait for what was moving before it", async () => {
    const { page } = await openPage({ "/": "Start", ...route(TICKERS, countingPage) });
    for (const [index, name] of Object.keys(TICKERS).entries()) {
      await page.act("navigate", undefined, `/${index}`);
      // One of a few tries is enough, since a busy machine can hold up any one reply.
      await expect.poll(() => clickAndRead(page), { message: name, timeout: 10_000 }).toBe("Clicked");
    }
  });
});

async function clickAndRead(page) {
  await page.act("click", page.ref("Go"));
  return /Clicked|Late/.exec(await page.snapshot())?.[0];
}
