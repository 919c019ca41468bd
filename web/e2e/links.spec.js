import { inflateRawSync } from "node:zlib";
import { denyClipboard } from "./support/app.js";
import { generated, joi, linkTo, phf, ringside, rps } from "./support/inputs.js";
import { expect, test } from "./support/test.js";

const fieldsOf = (link) =>
  String(inflateRawSync(Buffer.from(link.split("#l.")[1].slice(0, -1), "base64url").subarray(4, -4)));

test("a link reopens the input, output, view, step and own list", async ({ app, stranger }) => {
  await app.load(rps.input);
  await app.mine.fill("PPP\nPPP\n");
  await app.page.getByLabel("Try your own list").fill("SSS");
  await app.tab("Trie").click();
  await app.$("previous").click();
  await app.atStep(3);
  const link = await app.share();
  await expect(app.$("share-remark")).toHaveText("Copied.");
  expect(await app.clipboard()).toBe(link);
  expect(link).toMatch(/[A-Za-z0-9]$/);

  await stranger.open(link);
  await stranger.atStep(3);
  await stranger.selected("Trie");
  await expect(stranger.input).toHaveValue(rps.input);
  await expect(stranger.mine).toHaveValue("PPP\nPPP\n");
  await expect(stranger.verdict).toHaveAttribute("data-verdict", "wrong");
  await expect(stranger.view).toHaveText(await app.view.textContent());
  await stranger.tab("Championship").click();
  await expect(stranger.page.getByLabel("Try your own list")).toHaveValue("SSS");
});

test("a link reopens the window and the match", async ({ app, context, watched }) => {
  await app.load(generated("phf --n 500 --q 9").input);
  await app.enter(app.$("beat-go-to-step"), 250);
  for (const key of ["-", "Shift+ArrowLeft"]) await app.view.press(key);
  await app.idle();
  const other = await watched(context);
  await other.open(await app.share());
  await expect(other.caption).toContainText("Match 250");
  await expect(other.view).toHaveText(await app.view.textContent());
});

test("links from the terminal", async ({ blank: app, baseURL }) => {
  await test.step("the page and ringside link write the same fields", async () => {
    const fromTerminal = linkTo(baseURL, phf.input, "--step", "2", "--view", "tree");
    await app.open(fromTerminal);
    await app.atStep(2);
    await app.selected("Segment tree");
    expect(fieldsOf(await app.share())).toBe(fieldsOf(fromTerminal));
  });

  await test.step("a recipe link from the terminal opens its test", async () => {
    const recipe = ["gen", "rps", "--shape", "ties", "--seed", "7", "--w=-3"];
    await app.open(ringside([...recipe, "--link", "--base", baseURL]).trim());
    await expect(app.input).toHaveValue(ringside(recipe));
    await expect(app.$("shape")).toHaveValue("ties");
  });

  await test.step("a stress link opens at the wrong step with the output filled in", async () => {
    const neverPairs = ["sed", "1d"];
    const report = ringside(
      ["stress", "joi", "--timeout=60s", "--shrink-for=60s", "--base", baseURL, "--", ...neverPairs],
      { status: 1 },
    );
    await app.open(/http\S+/.exec(report)[0]);
    await expect(app.mine).toHaveValue(/^([joi])\1\n$/);
    await expect(app.verdict).toContainText("Wrong answer at step 1");
    await app.atStep(2); // where the pair forms
  });
});

test("the address bar", async ({ app, baseURL }) => {
  await test.step("back, forward and another link in the same tab all work", async () => {
    await app.page.goto(linkTo(baseURL, rps.input, "--step", "2"));
    await app.solved(rps.answer);
    await app.page.goto(linkTo(baseURL, joi.input));
    await app.solved(joi.answer);
    await app.page.goBack();
    await app.solved(rps.answer);
    await app.atStep(2);
    await app.page.goBack();
    await app.solved(phf.answer);
    await app.page.goForward();
    await app.solved(rps.answer);

    await app.input.fill("2\noo\n");
    await expect(app.page).toHaveURL(baseURL);
    await app.page.goBack();
    await app.solved(rps.answer);
    await app.page.goForward();
    await app.solved("OO\n");
  });

  await test.step("a percent-encoded link opens, and a cut or altered one is refused", async () => {
    const link = linkTo(baseURL, rps.input);
    const encoded = link.replace(/(?<=#.*)./g, (character) => `%${character.charCodeAt(0).toString(16)}`);
    const altered = link.slice(0, -12) + (link.at(-12) === "A" ? "B" : "A") + link.slice(-11);
    for (const broken of [link.slice(0, -1), `${link.slice(0, -9)}z`, altered, `${baseURL}#s.12`]) {
      await app.page.goto(encoded);
      await app.solved(rps.answer);
      await app.page.goto(broken);
      await expect(app.status).toContainText("cut short or altered");
      await app.state("error");
      await expect(app.input).toHaveValue("");
      await expect(app.output).toBeEmpty();
    }
  });
});

test("the share panel", async ({ app, stranger, baseURL }) => {
  await test.step("the link is taken away once it no longer shows what is seen", async () => {
    for (const change of [
      () => app.$("previous").click(),
      () => app.mine.fill("P"),
      () => app.input.fill("1\nj"),
    ]) {
      await app.share();
      await change();
      await expect(app.$("share-link")).toHaveValue("");
    }
  });

  await test.step("a saved file opens as its link does", async () => {
    await app.load(rps.input);
    await app.$("previous").click();
    await app.share();
    const { name, path } = await app.save("share-file");
    expect(name).toBe("rps.ringside");
    await stranger.open(baseURL);
    await stranger.drop({ files: [path] }, stranger.view);
    await stranger.solved(rps.answer);
    await stranger.atStep(3);
  });

  await test.step("with the clipboard denied, the text is selected and nothing claims a copy", async () => {
    await app.page.evaluate(denyClipboard);
    const link = await app.share();
    await expect(app.$("share-remark")).toContainText("denied");
    await expect(app.$("share-link")).toBeFocused();
    await expect(app.$("share-link")).toHaveJSProperty("selectionEnd", link.length);
    await expect(app.$("share-link")).toHaveJSProperty("selectionStart", 0);
    await app.page.keyboard.press("Escape");
    await expect(app.$("share-panel")).toBeHidden();
    await expect(app.$("share")).toBeFocused();

    await app.$("copy-output").click();
    await expect(app.$("output-remark")).toContainText("denied");
    await app.openTerminalCommand();
    await app.$("copy-stress").click();
    await expect.poll(() => app.page.evaluate(() => String(getSelection()))).toContain("ringside stress");
    await expect(app.page.getByText("Copied")).toHaveCount(0);
  });
});
