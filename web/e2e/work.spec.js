// The rules are tested in wasm/internal/session. These tests tie them to real tabs and real storage.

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
