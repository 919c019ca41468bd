// Playwright cannot drive a stock Firefox, so this test uses Puppeteer.

import puppeteer from "puppeteer-core";
import { firefox } from "./support/browsers.js";
import { generated } from "./support/inputs.js";
import { expect, test } from "./support/test.js";

test("Firefox pastes, steps, shares and reopens", async ({ baseURL }) => {
  const { input, answer } = generated("rps --n 3000 --k 6");
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: firefox(), timeout: 90_000 });
  const errors = [];
  const open = async (context, url) => {
    const page = await context.newPage();
    page.setDefaultTimeout(60_000);
    page.on("pageerror", (error) => errors.push(String(error)));
    await page.setViewport({ width: 1440, height: 900 });
    await page.goto(url);
    await page.waitForSelector("#view[data-step]");
    return page;
  };
  const read = (page, selector, property) => page.$eval(selector, (found, name) => found[name], property);

  try {
    const page = await open(browser, baseURL);
    await page.click("#input");
    await page.evaluate((text) => navigator.clipboard.writeText(text), input);
    const modifier = process.platform === "darwin" ? "Meta" : "Control";
    await page.keyboard.down(modifier);
    await page.keyboard.press("v");
    await page.keyboard.up(modifier);
    await page.waitForSelector('#view[data-step="3000"]');
    await page.click("#previous");
    await page.waitForSelector('#view[data-step="2999"]');
    await page.click("#share");
    await expect.poll(() => read(page, "#share-link", "value")).not.toBe("");

    const reopened = await open(
      await browser.createBrowserContext(),
      await read(page, "#share-link", "value"),
    );
    await reopened.waitForSelector('#output [data-line="2999"] mark');
    expect(await read(reopened, "#output mark", "textContent")).toBe(answer.split("\n")[2998]);
    expect(await read(reopened, "#caption", "textContent")).toBe(await read(page, "#caption", "textContent"));
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});
