import { joi, linkTo, millionLines, phf, rps } from "./support/inputs.js";
import { inStore, stored } from "./support/store.js";
import { expect, test } from "./support/test.js";

async function writeDraft(app) {
  await app.input.fill(joi.input);
  await app.mine.fill(joi.answer);
  await stored(app, joi.input, joi.answer);
}

async function showsDraft(app) {
  await app.solved(joi.answer);
  await expect(app.mine).toHaveValue(joi.answer);
  await expect(app.verdict).toHaveAttribute("data-verdict", "accepted");
}

test("a full-size draft survives a reload", async ({ app }) => {
  const { input, answer } = millionLines();
  await app.load(input);
  await stored(app, input);
  await app.reload();
  await app.savesAnswer(answer);
});

test("a link does not overwrite the draft until it is edited", async ({ app, baseURL }) => {
  const link = linkTo(baseURL, rps.input);
  await writeDraft(app);
  await app.page.goto(link);
  await app.reload();
  await app.solved(rps.answer);
  await expect(app.mine).toHaveValue("");
  await app.$("next").click();
  await app.$("back-to-draft").click();
  await showsDraft(app);
  await expect(app.page).toHaveURL(baseURL);

  await app.page.goto(link);
  await app.solved(rps.answer);
  await app.input.press("Enter");
  await stored(app, `${rps.input}\n`);
  await expect(app.$("visiting")).toBeHidden();
});

test("a draft in the first release's format opens", async ({ app }) => {
  const input = "16\nijjjoooooooiiiii\n";
  const recipe = "UlNMASooyk_KSc1VMObKys8szkgsSFWw4MpPSdEtKs0rLk5NTVEw4jIxKs6sStXzUzDiMjQDBAAA__8kAdr8";
  await app.page.evaluate(inStore, {
    input: [...Buffer.from(input)],
    output: [...Buffer.from("iJJjOOOOOOoIIIIi\n")],
    recipe: [...Buffer.from(recipe, "base64url")],
  });
  await app.page.evaluate(() => {
    localStorage.setItem("ringside.language", "fi");
    localStorage.setItem("ringside.theme", "dark");
  });
  await app.reload();
  await expect(app.input).toHaveValue(input);
  await expect(app.verdict).toHaveAttribute("data-verdict", "accepted");
  await expect(app.$("shape")).toHaveValue("odd-runs");
  await expect(app.$("seed")).toHaveValue("42");
  await expect(app.$("language")).toHaveValue("fi");
  await expect(app.$("theme")).toHaveValue("dark");
});

test("storage that answers late still restores and keeps the draft", async ({ app }) => {
  await writeDraft(app);
  await app.page.addInitScript(() => {
    const answered = new Promise((resolve) => {
      globalThis.letStorageAnswer = resolve;
    });
    Object.defineProperty(IDBOpenDBRequest.prototype, "onsuccess", {
      set(handle) {
        this.addEventListener("success", (event) => answered.then(() => handle(event)));
      },
    });
  });
  await app.reload();
  await app.solved(phf.answer);
  await app.page.evaluate(() => globalThis.letStorageAnswer());
  await showsDraft(app);
  await app.input.fill(rps.input);
  await stored(app, rps.input);
});

test("blocked storage does not break the page", async ({ blank: app }) => {
  await app.page.addInitScript(() => {
    for (const name of ["indexedDB", "localStorage"]) {
      Object.defineProperty(globalThis, name, {
        get() {
          throw new DOMException("blocked", "SecurityError");
        },
      });
    }
  });
  await app.open();
  await app.solved(phf.answer);
  await app.input.fill(joi.input);
  await app.solved(joi.answer);
  await expect(app.$("draft-remark")).toContainText("will not survive a reload");
  await app.$("language").selectOption("ro");
  await expect(app.page.locator("html")).toHaveAttribute("lang", "ro");
});

test("full storage is reported, and saving resumes once there is room", async ({ blank: app, baseURL }) => {
  const devtools = await app.page.context().newCDPSession(app.page);
  const { origin } = new URL(baseURL);
  await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 200_000 });
  await app.open();
  await app.load(millionLines().input);
  await expect(app.$("draft-remark")).toContainText("will not survive a reload");
  // Chromium may go on counting the refused write, so a small draft alone is not sure to fit.
  await devtools.send("Storage.overrideQuotaForOrigin", { origin });
  await writeDraft(app);
  await expect(app.$("draft-remark")).toBeEmpty();
});
