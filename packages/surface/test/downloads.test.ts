import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Readable } from "node:stream";
import { startSite } from "@yamkit/testing";
import { lacksChromium, startBrowser } from "@yamkit/testing/agent";
import { describe, expect, test } from "vitest";
import { home, openPage, startAgent, stopBroker } from "./harness.ts";
import { createTrigger } from "./trigger.ts";

const MB = 2 ** 20;
const ATTACHMENT = { "content-type": "application/octet-stream", "content-disposition": "attachment" };

const savedBy = ({ id }) => {
  const folder = join(home, "downloads", id);
  return existsSync(folder) ? readdirSync(folder) : [];
};

/** A button that downloads many small files, slowly enough that Chromium drops none itself. */
const many = (count) => `<button onclick="save()">Save</button><script>
  async function save() {
    document.title = "saving";
    for (let number = 1; number <= ${count}; number++) {
      Object.assign(document.createElement("a"), { href: URL.createObjectURL(new Blob(["data"])), download: number + ".txt" }).click();
      await new Promise((done) => setTimeout(done, 125));
    }
    document.title = "done";
  }</script>`;

/** A download of so many megabytes, whose size the server does not announce. */
function stream(megabytes) {
  const sent = { megabytes: 0, isClosed: false };
  const chunk = Buffer.alloc(MB);
  function* chunks() {
    for (let count = 0; count < megabytes; count++) {
      sent.megabytes++;
      yield chunk;
    }
  }
  const serve = (_, response) => {
    response.on("close", () => (sent.isClosed = true));
    Readable.from(chunks(), { objectMode: false }).pipe(response.writeHead(200, ATTACHMENT));
  };
  return { sent, serve };
}

/** Clicks, and gathers the replies until one holds a text. */
async function clickUntil(page, label, text) {
  let replies = await page.act("click", page.ref(label));
  await expect
    .poll(async () => (replies += `\n${await page.snapshot()}`), { timeout: 40_000, interval: 200 })
    .toContain(text);
  return replies;
}

describe.skipIf(lacksChromium)("downloads", () => {
  test("stop at 10 files for an action, and the reply says what was not saved", async () => {
    const { page } = await openPage(many(25));
    const replies = await clickUntil(page, "Save", "and 12 more");
    expect(replies).toMatch(
      /download: "not saved: 11.txt, 12.txt, 13.txt and 12 more, since one action may download 10 files."/,
    );
    expect(savedBy(page)).toHaveLength(10);
    expect((await page.events()).match(/downloads.*\.txt/g)).toHaveLength(10);
  });

  test("that are too many for one reply are counted in it", async () => {
    const save = createTrigger("save()");
    const { page } = await openPage({ "/": many(8) + save.script, ...save.routes });
    await save.fire();
    await expect.poll(() => savedBy(page).length, { timeout: 20_000 }).toBe(8);
    expect(await page.snapshot()).toMatch(/events: "\d more came before these. surface_events lists them."/);
  });

  test("stop at 100 files for a session", async () => {
    const { page } = await openPage(many(10));
    for (let click = 1; click <= 10; click++) {
      await page.act("click", page.ref("Save"));
      await expect.poll(() => savedBy(page).length, { timeout: 20_000 }).toBe(click * 10);
    }
    await clickUntil(page, "Save", "since one session may download 100 files");
    expect(savedBy(page)).toHaveLength(100);
  }, 120_000);

  test("are cut off past 200 MB while they run, and at once if they announce more", async () => {
    const { sent, serve } = stream(2000);
    const { page } = await openPage({
      "/": "<a href=/endless>Endless</a><a href=/huge>Huge</a><a href=/small>Small</a>",
      "/endless": serve,
      "/huge": (_, response) =>
        void response.writeHead(200, { ...ATTACHMENT, "content-length": 5000 * MB }).write(Buffer.alloc(MB)),
      "/small": () => ({ headers: ATTACHMENT, body: "a,b" }),
    });
    await clickUntil(page, "Endless", "not saved: endless, since one action may download 200 MB.");
    await expect.poll(() => sent.isClosed, { timeout: 20_000 }).toBe(true);
    expect(sent.megabytes).toBeLessThan(400);
    await clickUntil(page, "Huge", "not saved: huge, since one action may download 200 MB.");
    await clickUntil(page, "Small", join(page.id, "small"));
    expect(savedBy(page)).toEqual(["small"]);
  });

  test("stop at 500 MB for a session", async () => {
    const { page } = await openPage({ "/": "<a href=/big>Big</a>", "/big": stream(180).serve });
    await clickUntil(page, "Big", join(page.id, "big"));
    await clickUntil(page, "Big", join(page.id, "big (2)"));
    await clickUntil(page, "Big", "not saved: big, since one session may download 500 MB.");
    expect(savedBy(page)).toHaveLength(2);
  }, 120_000);

  test("in an attached browser are saved too, and end with the session", async () => {
    let isClosed = false;
    const { url } = await startSite({
      "/": "<a href=/small>Small</a><a href=/slow>Slow</a>",
      "/small": () => ({ headers: ATTACHMENT, body: "a,b" }),
      "/slow": (_, response) => {
        response.on("close", () => (isClosed = true));
        response.writeHead(200, ATTACHMENT).write(Buffer.alloc(MB));
      },
    });
    const { port: attach } = await startBrowser("about:blank", home);
    const page = await (await startAgent({ allowApps: [String(attach)] })).open({ url, attach });
    await clickUntil(page, "Small", join(page.id, "small"));
    await clickUntil(page, "Slow", "still running: slow");
    await page.close();
    await expect.poll(() => isClosed, { timeout: 20_000 }).toBe(true);
    expect(savedBy(page)).toEqual(["small"]);
  });

  test("outlast their session, until a broker finds them a week old", async () => {
    const { page, agent } = await openPage(many(1));
    await clickUntil(page, "Save", "1.txt");
    await page.close();
    await stopBroker();
    expect(savedBy(page)).toEqual(["1.txt"]);

    const index = JSON.parse(readFileSync(join(home, "downloads.json"), "utf8"));
    for (const file of index.files) file.usedMs -= 8 * 24 * 3_600_000;
    writeFileSync(join(home, "downloads.json"), JSON.stringify(index));
    await agent.call("targets");
    await expect.poll(() => existsSync(join(home, "downloads", page.id)), { timeout: 20_000 }).toBe(false);
  });
});
