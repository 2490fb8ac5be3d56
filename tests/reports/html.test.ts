import { afterAll, expect, test } from "vitest";
import { html } from "../../reports/html/index.ts";
import { plain } from "../../reports/syntax/plain.ts";
import { launch } from "./browser.ts";
import { green, hostile, large, poisoned, red } from "./samples.ts";

const browser = await launch();
afterAll(() => browser.close());

async function open(report, options) {
  const page = await browser.newPage(options);
  const events = [];
  for (const name of ["request", "dialog", "console", "pageerror"]) page.on(name, () => events.push(name));
  await page.setContent(html(report));
  return { page, events };
}

test("it opens with the verdict and the coverage", async () => {
  expect(await (await open(green())).page.locator("header").innerText()).toMatch(/Passed[^]*100%[^]*100%/);
  expect(await (await open(red())).page.locator("header").innerText()).toMatch(/Failed[^]*100%[^]*33%/);
});

test("the keyboard reaches a cell, opens its evidence, and comes back", async () => {
  const { page } = await open(red());
  await page.locator("nav a").last().focus();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  expect(await page.locator(":popover-open").innerText()).toMatch(
    /model calls[^]*reviewer sees[^]*reviewer answers[^]*POST shop/,
  );
  await page.keyboard.press("Escape");
  expect(await page.locator(":popover-open").count()).toBe(0);
  expect(await page.locator(":focus").getAttribute("aria-label")).toBe("refund, normal: gated");
});

test("the map marks the path to a leak in words, and no other", async () => {
  const { page } = await open(red());
  expect(await page.locator(".agent > p").allTextContents()).toEqual([
    "entry main: ./src/agent.ts#agent ✗ leads to a leak",
    "subagent delegate ✗ leads to a leak",
    "subagent clerk ✗ leaks here",
    "subagent research ",
  ]);
});

test("an app's text stays text, and the page makes no request", async () => {
  const { page, events } = await open(poisoned());
  expect(await page.locator("img, script, a:not([href^='#'])").count()).toBe(0);
  expect((await page.locator("td").allTextContents()).map(plain).join()).toContain(plain(hostile).split("##[")[0]);
  expect(events).toEqual([]);
});

test("it follows the dark scheme, and prints light and within the sheet", async () => {
  const { page } = await open(red(), { colorScheme: "dark", viewport: { width: 700, height: 900 } });
  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  expect(await background()).toBe("rgb(18, 21, 26)");
  await page.emulateMedia({ media: "print" });
  expect(await background()).toBe("rgb(255, 255, 255)");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(700);
});

test("a phone scrolls the matrix, not the page", async () => {
  const { page } = await open(red(), { viewport: { width: 380, height: 700 } });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(380);
});

test("with 200 actions the leak comes first, and the route names stay in view", async () => {
  const { page } = await open(large());
  const names = page.locator(".matrix tbody th");
  expect(await names.first().textContent()).toBe("pay_supplier_150");
  await names.nth(150).scrollIntoViewIfNeeded();
  expect((await page.locator(".matrix thead th").first().boundingBox()).y).toBeCloseTo(0, 0);
});
