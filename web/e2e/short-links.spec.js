import { startNative, startWorkerd } from "../testing/servers.js";
import { generated, largeRps, millionPlayers } from "./support/inputs.js";
import { expect, test } from "./support/test.js";

const shortLink = /#s\.[0-9a-f]{32}$/;

function watchUploads(app) {
  const uploads = [];
  app.page.on("request", (request) => request.method() !== "GET" && uploads.push(request));
  return uploads;
}

for (const [host, start] of Object.entries({ "the native server": startNative, workerd: startWorkerd })) {
  test(`a full-size pasted test is shared through ${host}`, async ({ blank: app, stranger }) => {
    const { input, answer } = millionPlayers();
    const server = await start();
    try {
      const uploads = watchUploads(app);
      await app.open(server.url);
      await app.paste(input);
      await app.atStep(100_000);
      await app.paste(answer, app.mine);
      await app.enter(app.$("go-to-step"), 54_321);
      await expect(app.$("share")).toHaveText("Upload and share");
      expect(uploads).toHaveLength(0);
      const link = await app.share();
      expect(link).toMatch(shortLink);
      expect(uploads).toHaveLength(1);

      await stranger.open(link);
      await stranger.atStep(54_321);
      await expect(stranger.verdict).toHaveAttribute("data-verdict", "accepted");
      await stranger.savesAnswer(answer);
    } finally {
      await server.stop();
    }
  });
}

test("uploading", async ({ app, stranger, failingPaths }) => {
  await test.step("a long link draws a warning, and is uploaded only when that is asked", async () => {
    const { input } = generated("rps --n 900 --k 20");
    const uploads = watchUploads(app);
    await app.load(input);
    expect((await app.share()).length).toBeGreaterThan(2000);
    await expect(app.$("share-warning")).toContainText("chat programs cut links");
    await expect(app.$("share-upload")).toBeVisible();
    expect(uploads).toHaveLength(0);
    await app.$("share-upload").press("Enter");
    await expect(app.$("share-link")).toHaveValue(shortLink);
    await expect(app.$("share-warning")).toBeEmpty();
    await expect(app.$("share-copy")).toBeFocused();
    await stranger.open(await app.$("share-link").inputValue());
    await expect(stranger.input).toHaveValue(input);
  });

  await test.step("a refused upload says why, and leaves the long link", async () => {
    failingPaths.push("api/links");
    await app.page.route("**/api/links", (route) => route.fulfill({ status: 507, json: {} }));
    await app.load(largeRps().input);
    await expect(app.$("share")).toHaveText("Upload and share");
    expect(await app.share()).toContain("#l.");
    await expect(app.$("share-remark")).toHaveText("No short link was made: the server's storage is full.");
  });
});
