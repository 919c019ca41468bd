// The rules are tested in wasm/internal/session. These tests tie them to real tabs and real storage.

import { App } from "./support/app.js";
import { joi, linkTo, phf, rps } from "./support/inputs.js";
import { stored } from "./support/store.js";
import { expect, test } from "./support/test.js";

const own = { input: "4 2\nPHFH\n1 F\n2 P\n", answer: "FFH\n" };

async function write(app, { input, answer }) {
  await app.input.fill(input);
  await app.mine.fill(answer);
  await stored(app, input, answer);
}

async function shows(app, { input, answer }) {
  await expect(app.input).toHaveValue(input);
  await expect(app.mine).toHaveValue(answer);
  await expect(app.verdict).toHaveAttribute("data-verdict", "accepted");
}

const recent = (app, words) => app.page.locator("#recent-list li", { hasText: words });

test("two tabs keep their own work, and each can reopen the other's", async ({ app, context, watched }) => {
  await app.input.fill(own.input);
  await stored(app, own.input);
  const other = await watched(context);
  await other.open();
  await write(other, joi);
  await app.mine.fill(own.answer);
  await app.page.reload();
  await shows(app, own);
  await other.page.reload();
  await shows(other, joi);

  await other.$("recent-open").click();
  await recent(other, "PHFH").locator("[data-reopen]").click();
  await shows(other, own);
  await other.$("recent-open").click();
  await recent(other, "joooi").getByRole("button", { name: "Delete" }).click();
  await expect(other.page.locator("#recent-list li")).toHaveCount(1);
});

test("ways back to what was there", async ({ app, baseURL }) => {
  await test.step("Ctrl+Z works in a box after Clear, and can be taken back", async () => {
    await write(app, own);
    for (const [clear, box] of Object.entries({ "input-clear": app.input, "my-output-clear": app.mine })) {
      await app.$(clear).click();
      await expect(box).toBeFocused();
      await app.page.keyboard.press("ControlOrMeta+z");
      await shows(app, own);
    }
    await app.page.keyboard.press("ControlOrMeta+Shift+Z");
    await expect(app.mine).toHaveValue("");
  });

  await test.step("a link that was left by a tab comes back, address and all", async () => {
    const link = linkTo(baseURL, phf.input, "--step", "1");
    await write(app, own);
    await app.page.goto(link);
    await app.solved(phf.answer);
    await app.tab("Rps").click();
    await app.solved(rps.answer);
    await expect(app.page).toHaveURL(`${baseURL}#rps`);
    await app.tab("PHF").click();
    await app.atStep(1);
    await expect(app.mine).toHaveValue("");
    await expect(app.page).toHaveURL(link);
    await app.$("back-to-draft").click();
    await shows(app, own);
  });
});

test("a short link that hangs, and then fails, has a retry and a way back", async ({ app, failingPaths }) => {
  failingPaths.push("api/links");
  await write(app, own);
  await app.page.route("**/api/links/*", () => {}, { times: 1 });
  await app.page.goto("about:blank");
  await app.page.goto(`./#s.${"0".repeat(32)}`);
  await app.$("cancel").click();
  await expect(app.status).toHaveText("Cancelled. Nothing was opened.");
  await expect(app.$("back-to-draft")).toBeVisible();
  await app.button("Try the link again").click();
  await expect(app.status).toContainText("this server does not have it");
  await expect(app.output).toBeEmpty();
  await expect(app.button("Try the link again")).toBeVisible();
  await app.$("back-to-draft").click();
  await shows(app, own);
});

test("saving goes on after the browser has closed the storage", async ({ blank: app }) => {
  await app.page.addInitScript(() => {
    const transaction = IDBDatabase.prototype.transaction;
    globalThis.connections = new Set();
    IDBDatabase.prototype.transaction = function (...args) {
      globalThis.connections.add(this);
      return transaction.apply(this, args);
    };
  });
  await app.open();
  await write(app, joi);
  await app.page.evaluate(() => {
    for (const connection of globalThis.connections) connection.close();
  });
  await write(app, own);
  await expect(app.$("draft-remark")).toBeEmpty();
});

const editor = (app) => app.page.locator(".cm-content");

async function pickSource(app, code) {
  await app
    .$("program-file")
    .setInputFiles({ name: "a.py", mimeType: "text/plain", buffer: Buffer.from(code) });
  await expect(editor(app)).toContainText(code.split("\n")[0]);
}

/** Closes the page as a user would, and stays if it asks. Returns whether it did. */
async function asksBeforeClosing({ page }) {
  const asked = page.waitForEvent("dialog").then(
    (dialog) => dialog.dismiss().then(() => true),
    () => false,
  );
  await page.close({ runBeforeUnload: true });
  return asked;
}

test("a duplicated tab and its original both keep their work", async ({ app, context }) => {
  await write(app, own);
  await app.reload();
  await app.input.press("ControlOrMeta+End");
  await app.input.press("Enter");
  const input = `${own.input}\n`;
  await stored(app, input, own.answer);
  // Like Duplicate, this copies sessionStorage.
  const [page] = await Promise.all([
    context.waitForEvent("page"),
    app.page.evaluate(() => void open(location.href)),
  ]);
  const copy = new App(page);
  await shows(copy, { ...own, input });
  await copy.mine.press("x");
  await stored(copy, input, `${own.answer}x`);
  await app.page.reload();
  await shows(app, { ...own, input });
  await app.$("recent-open").click();
  await expect(app.page.locator("#recent-list li"), "a reload makes no copy").toHaveCount(2);
});

test("pasting over a program keeps it, and a double click on a bin deletes one work", async ({ app }) => {
  const template = "import sys\n".repeat(12);
  await write(app, joi);
  await write(app, own);
  await pickSource(app, `${template}print(1)\n`);
  await editor(app).press("ControlOrMeta+a");
  await app.paste(`${template}print(2)\n`, editor(app));
  await app.$("recent-open").click();
  const items = app.page.locator("#recent-list li");
  await expect(items).toHaveText([/print\(2\)/, /print\(1\)/, /PHFH/, /joooi/]);
  await app.page.getByRole("button", { name: "Delete" }).first().dblclick();
  await expect(items).toHaveText([/print\(2\)/, /PHFH/, /joooi/]);
  await app.$("recent-undo").click();
  await expect(items).toHaveText([/print\(2\)/, /print\(1\)/, /PHFH/, /joooi/]);
});

test("a link's program outlasts a sample and a reload, and so does starting over", async ({
  app,
  stranger,
}) => {
  await pickSource(app, "print(1)");
  await app.share();
  await app.$("share-program").check();
  await expect(app.$("share-link")).toHaveValue(/#l\.UlNMA[g-v]/);
  await stranger.open(await app.$("share-link").inputValue());
  await stranger.$("program-cases").getByRole("button").last().click();
  await expect(stranger.page).toHaveURL(/#phf\/program$/);
  await stranger.reload();
  await expect(editor(stranger)).toHaveText("print(1)");

  await stranger.$("program-starter").click();
  await expect(editor(stranger)).not.toHaveText("print(1)");
  const starter = await editor(stranger).textContent();
  await stranger.reload();
  await expect(editor(stranger)).toHaveText(starter);
});

test("an output that is typed while a short link loads joins it", async ({ app, baseURL }) => {
  const data = Buffer.from(linkTo(baseURL, joi.input).split("#l.")[1].slice(0, -1), "base64url");
  const { id } = await (await app.page.request.post("api/links", { data })).json();
  const request = new Promise((resolve) => app.page.route("**/api/links/*", resolve));
  await app.page.goto(`./#s.${id}`);
  const route = await request;
  await app.mine.fill(joi.answer);
  await route.continue();
  await shows(app, joi);
});

test("a full storage is announced in the editor, and leaving asks first", async ({ blank: app }) => {
  await app.open();
  await app.page.evaluate(() => {
    globalThis.asked = 0;
    navigator.storage.persist = async () => ++globalThis.asked > 0;
    globalThis.put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await pickSource(app, "print(1)");
  await expect(app.$("program-unsaved")).toBeInViewport();
  const [download] = await Promise.all([
    app.page.waitForEvent("download"),
    app.$("program-unsaved").getByRole("button").click(),
  ]);
  expect(download.suggestedFilename()).toBe("a.py");
  expect(await app.page.evaluate(() => globalThis.asked), "the browser is asked to keep the storage").toBe(1);
  expect(await asksBeforeClosing(app)).toBe(true);

  await app.page.evaluate(() => {
    IDBObjectStore.prototype.put = globalThis.put;
  });
  await editor(app).press("#");
  await expect(app.$("program-unsaved")).toBeEmpty();
  expect(await asksBeforeClosing(app)).toBe(false);
});

test("a reload just after a key in a million lines asks first", async ({ app }) => {
  const input = `1000000 1 1 1\n${"R\n".repeat(1e6)}`;
  await app.load(input);
  await stored(app, input);
  await app.$("input-preview-rows").click();
  const asked = app.page.waitForEvent("dialog").then((dialog) => dialog.dismiss());
  await app.page.evaluate(() => {
    document.execCommand("insertText", false, " ");
    location.reload();
  });
  await asked;
  await stored(app, `${input} `);
});
