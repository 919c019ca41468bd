// What differs between browsers, devices and connections, as far as Chromium can play them.

import { largeRps, phf } from "./support/inputs.js";
import { Panel, test } from "./support/program.js";
import { expect, phone } from "./support/test.js";

for (const [locale, words] of [
  ["en-US", "cannot run in this browser"],
  ["ro-RO", "nu poate rula în acest browser"],
  ["fi-FI", "ei toimi tässä selaimessa"],
]) {
  test.describe(locale, () => {
    test.use({ locale });
    test("an old browser is told what it needs", async ({ blank: app }) => {
      await app.page.addInitScript(() => delete globalThis.DecompressionStream);
      await app.page.goto("./");
      await app.state("error");
      await expect(app.status).toContainText(words);
      await expect(app.status).toContainText("Firefox 115");
    });
  });
}

for (const extension of ["js", "css"]) {
  test(`a missing .${extension} file is reported, in the chosen language`, async ({ app, failingPaths }) => {
    failingPaths.push(`.${extension}`);
    await app.page.route(`**/*.${extension}`, (route) => route.fulfill({ status: 404 }));
    await app.page.reload();
    await app.state("error");
    await expect(app.status).toContainText("one of its files did not arrive");
    await expect(app.status).toBeInViewport();

    await app.page.unrouteAll();
    await app.reload();
    await app.$("language").selectOption("fi");
    await app.page.route(`**/*.${extension}`, (route) => route.fulfill({ status: 404 }));
    await app.page.reload();
    await expect(app.status).toContainText("jäi saapumatta");
  });
}

test("a browser that refuses a toolchain's module gives no verdict", async ({ blank: app, host }) => {
  const refusal =
    'WebAssembly.compileStreaming = () => Promise.reject(new WebAssembly.CompileError("too new"));';
  // The page starts its workers from Blobs, and they compile the toolchains.
  await app.page.addInitScript((refusal) => {
    globalThis.Blob = class extends Blob {
      constructor(parts, options) {
        super(options?.type === "text/javascript" ? [refusal, ...parts] : parts, options);
      }
    };
  }, refusal);
  await app.open(host.url);
  const panel = new Panel(app);
  await panel.pick("a.py", 'print("PHFP")');
  for (const button of ["program-run", "program-test"]) {
    expect(await panel.press(button)).toBeNull();
    await expect(panel.report).toContainText(/could not run the tools .*too new.* use a newer browser/);
  }
});

test("a browser's own settings", async ({ app }) => {
  await test.step("a chosen theme wins over the system's", async () => {
    const pageColours = { light: "rgb(241, 240, 246)", dark: "rgb(16, 16, 24)" };
    for (const colorScheme of ["light", "dark"]) {
      await app.page.emulateMedia({ colorScheme });
      for (const theme of ["light", "dark", "system"]) {
        await app.$("theme").selectOption(theme);
        const shown = theme === "system" ? colorScheme : theme;
        await expect(app.page.locator("body")).toHaveCSS("background-color", pageColours[shown]);
        await expect(app.page.locator("html")).toHaveCSS("color-scheme", shown);
      }
    }
  });

  await test.step("data, code and pictures are kept from translators", async () => {
    const exposed = () =>
      app.page.$$eval("code, pre, textarea, .rows, #view, #legend svg", (all) =>
        all.filter((element) => !element.closest('[translate="no"]')).map((element) => element.outerHTML),
      );
    expect(await exposed()).toEqual([]);
    await app.input.fill("2 1\nPX\n1 F\n");
    await expect(app.status.locator("code")).toBeVisible();
    expect(await exposed()).toEqual([]);
  });
});

test("Ctrl+Z undoes with Caps Lock on, and with Shift redoes", async ({ app }) => {
  await app.input.press("x");
  const typed = await app.input.inputValue();
  for (const place of [app.input, app.view]) {
    await place.focus();
    await app.page.keyboard.press("Control+Z"); // a capital, with no Shift
    await expect(app.input).toHaveValue(phf.input);
    await app.page.keyboard.press("Control+Shift+z");
    await expect(app.input).toHaveValue(typed);
  }
});

test.describe("a touch screen", () => {
  test.use(phone);

  test("has no field that iOS would zoom in on, and its layers line up", async ({ app }) => {
    const small = await app.page.$$eval("input, select, textarea", (all) =>
      all.filter((field) => Number.parseFloat(getComputedStyle(field).fontSize) < 16).map(({ id }) => id),
    );
    expect(small).toEqual([]);
    const fonts = await app.page.$$eval("#ruler, #input, #input-marks, #input-preview-rows", (all) =>
      all.map((layer) => getComputedStyle(layer)).map((s) => `${s.fontSize}/${s.lineHeight} ${s.fontFamily}`),
    );
    expect(fonts).toEqual(Array(4).fill(fonts[0]));
  });
});

test("every Copy button works over plain HTTP", async ({ baseURL, playwright, launchOptions, watched }) => {
  const args = [
    ...launchOptions.args,
    "--host-resolver-rules=MAP classroom.test 127.0.0.1",
    "--no-proxy-server",
  ];
  const browser = await playwright.chromium.launch({ ...launchOptions, args });
  try {
    const context = await browser.newContext();
    const [reader, pupil] = [await watched(context), await watched(context)];
    await reader.open(baseURL); // loopback counts as secure, so it can read the clipboard
    await pupil.open(baseURL.replace("127.0.0.1", "classroom.test"));
    expect(await pupil.page.evaluate(() => isSecureContext || "clipboard" in navigator)).toBe(false);

    const copiedBy = async (button, remark) => {
      await pupil.$(button).click();
      await expect(pupil.$(remark)).toContainText("Copied");
      return reader.clipboard();
    };
    expect(await copiedBy("share", "share-remark")).toBe(await pupil.$("share-link").inputValue());
    expect(await copiedBy("share-copy", "share-remark")).toBe(await pupil.$("share-link").inputValue());
    await pupil.openTerminalCommand();
    expect(await copiedBy("copy-stress", "stress-remark")).toContain("ringside stress phf");
    await pupil.$("workspace-leave").click();
    const { input, answer } = largeRps();
    await pupil.load(input);
    expect((await copiedBy("copy-input", "input-remark")) === input).toBe(true);
    expect((await copiedBy("copy-output", "output-remark")) === answer).toBe(true);
    await expect(pupil.$("copy-output")).toBeFocused();
  } finally {
    await browser.close();
  }
});
