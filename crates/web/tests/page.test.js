// Drives the built page in headless Chromium. `cargo xtask web --test` serves it and sets PAGE.
// With SHOTS set to a folder, every view is also photographed there.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";

const { PAGE, SHOTS, CHROMIUM, PATH } = process.env;
const executablePath = CHROMIUM ?? PATH.split(delimiter).map((folder) => join(folder, "chromium")).find(existsSync);
assert.ok(executablePath, "put chromium on the PATH, or name it in CHROMIUM");
const browser = await chromium.launch({ executablePath });
after(() => browser.close());

async function open(hash, options = {}) {
  const page = await browser.newPage({ viewport: { width: 360, height: 740 }, ...options });
  const requests = [];
  page.context().on("request", (request) => requests.push(request.url()));
  page.setDefaultTimeout(15000);
  await page.goto(PAGE + hash);
  const shows = (selector, hasText) => page.locator(selector, { hasText }).first().waitFor();
  return { page, shows, requests };
}

async function assertLight(requests, module) {
  assert.ok(requests.every((url) => url.startsWith(PAGE) && !url.endsWith("words.txt")));
  const files = [...new Set([...requests, PAGE + module])];
  const sizes = await Promise.all(files.map(async (url) => gzipSync(await (await fetch(url)).arrayBuffer()).length));
  const bytes = sizes.reduce((sum, size) => sum + size);
  console.log(`first load with ${module}: ${bytes} bytes gzipped`);
  assert.ok(bytes < 400_000);
}

test("a code lock is read, explained, answered, set and shared, in a small first load", async () => {
  const { page, shows, requests } = await open("");
  await shows("#lines .hint", "682: 1 well placed");
  await assertLight(requests, "codes.wasm");
  await page.click("#step");
  assert.equal(await page.locator("#steps li").count(), 1);
  await page.click("#reveal");
  await shows("#answer", "042");
  await page.click("#set");
  await shows("#lines", "Find the 3-digit code");
  await page.click("#share-code");
  const shared = await open(new URL(page.url()).hash);
  assert.equal(await shared.page.inputValue("#puzzle"), await page.inputValue("#puzzle"));
});

test("a puzzle in another language fetches the languages, and is solved", async () => {
  const { page, shows } = await open("#code");
  await page.fill("#puzzle", "682: 1 fija, 0 picas\n614: 0 fijas, 1 pica\n206: 0 fijas, 2 picas\n738: ninguna cifra es correcta");
  await shows("#lines .hint", "206: 0 well placed, 2 misplaced");
  await page.click("#reveal");
  await shows("#answer", "042");
});

test("bad lines are marked in place, and markup stays text", async () => {
  const { page, shows } = await open("#code");
  const markup = "<img src=x onerror=alert(1)>";
  await page.fill("#puzzle", `682: 1 bull\n614: ${markup}`);
  await shows("#lines li:has(.error)", markup);
  assert.equal(await page.locator("main img").count(), 0);
  await page.fill("#puzzle", "123:1,0\n456:0,1\n123:0,1");
  await shows("#lines .error", "in conflict");
  assert.equal(await page.locator("#lines .error").count(), 2);
});

test("a pattern is drawn by mouse and by keyboard, and is kept nowhere", async () => {
  const { page, shows, requests } = await open("#pattern");
  await shows("#digits", "1235789");
  await assertLight(requests, "grids.wasm");
  for (const [step, dot] of [0, 8, 7, 3].entries()) {
    await page.locator(".dot").nth(dot).hover();
    if (step === 0) await page.mouse.down();
  }
  await page.mouse.up();
  await shows("#digits", "15984");
  await shows("#scores", "Andriotis");
  await page.selectOption("#side", "4");
  await shows("#beginning", "4,350,069,823,024");
  await page.locator(".dot").first().focus();
  for (const key of ["Enter", "ArrowDown", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  await shows("#digits", "1-5-9");
  await page.selectOption("#side", "5");
  for (const dot of [0, 14]) await page.locator(".dot").nth(dot).press("Enter");
  await shows("#digits", "1-8-15");
  await shows("#lineage", "record 1-15.");
  assert.equal(page.url(), `${PAGE}#pattern`);
  assert.deepEqual(await page.context().storageState(), { cookies: [], origins: [] });
});

test("a word grid is solved, traced and set", async () => {
  const { page, shows } = await open("#words");
  await shows("#route", "EIGHTFOLD");
  await page.getByRole("button", { name: "flight" }).click();
  await shows("#route", "FLIGHT runs through cells 4, 8, 5, 6, 3, 2");
  await shows("#targets", "11 average, 17 good, 22 excellent");
  await page.fill("#grid", "TH I N/ER A R");
  await shows("#message", "could be THIN/ERAR");
  await page.fill("#grid", "ETH/FI/OLD");
  await shows("#found", "row 2");
  await page.fill("#secret", "orchestra");
  await page.click("#hide");
  await shows("#route", "ORCHESTRA");
});

test("no view scrolls sideways", async () => {
  for (const [width, colorScheme] of [[360, "dark"], [1100, "light"]]) {
    for (const [view, ready] of [["code", "#lines .hint"], ["pattern", "#scores li"], ["words", "#board svg"]]) {
      const { page, shows } = await open(`#${view}`, { viewport: { width, height: 740 }, colorScheme });
      await shows(ready);
      assert.equal(await page.evaluate("document.documentElement.scrollWidth"), width);
      if (SHOTS) await page.screenshot({ path: join(SHOTS, `${view}-${width}.png`) });
      await page.close();
    }
  }
});
