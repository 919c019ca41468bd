import { generated, phf } from "./support/inputs.js";
import { expect, test } from "./support/test.js";
import { violationsIn } from "./support/violations.js";

/** Runs in a page: each frame's size, delay and a hash of its pixels, and how far the last is from a PNG. */
async function decode({ gif, png }) {
  const bytes = (base64) => Uint8Array.from(atob(base64), (c) => c.charCodeAt(0));
  const decoder = new ImageDecoder({ type: "image/gif", data: bytes(gif) });
  await decoder.tracks.ready;
  const pixelsOf = (image, width, height) => {
    const pen = new OffscreenCanvas(300, 100).getContext("2d");
    pen.imageSmoothingQuality = "high";
    pen.drawImage(image, 0, 0, 300, (300 * height) / width);
    return pen.getImageData(0, 0, 300, 100).data;
  };
  const still = await createImageBitmap(new Blob([bytes(png)]));
  const wanted = pixelsOf(still, still.width, still.height);
  const frames = [];
  for (let frameIndex = 0; frameIndex < decoder.tracks.selectedTrack.frameCount; frameIndex++) {
    const { image } = await decoder.decode({ frameIndex });
    const pixels = pixelsOf(await createImageBitmap(image), image.displayWidth, image.displayHeight);
    const distance = pixels.reduce((sum, value, i) => sum + Math.abs(value - wanted[i]), 0) / pixels.length;
    frames.push({ seconds: image.duration / 1e6, distance });
  }
  return frames;
}

test("one click saves the steps, and a failed fetch can be tried again", async ({
  blank: app,
  failingPaths,
}) => {
  failingPaths.push("assets/gif-");
  const fetched = [];
  app.page.on("request", (request) => request.url().includes("assets/gif-") && fetched.push(request));
  await app.open();
  expect(fetched).toEqual([]);
  await app.page.route("**/assets/gif-*", (route) => route.abort(), { times: 1 });
  await app.$("save-animation").click();
  await expect(app.$("animation-trouble")).toContainText("did not arrive");
  expect(await violationsIn(app.page)).toEqual([]);
  expect((await app.save("animation-retry")).name).toBe("phf-tournament-steps-0-3.gif");
  await expect(app.$("animation")).toBeHidden();
  await expect(app.$("save-animation")).toBeFocused();

  const [gif, png] = [await app.save("save-animation"), await app.save("save-png")];
  const frames = await app.page.evaluate(decode, {
    gif: gif.content.toString("base64"),
    png: png.content.toString("base64"),
  });
  expect(frames).toHaveLength(phf.answer.trim().length);
  const last = frames.pop();
  expect(last.distance, "the last frame is the picture in sight").toBeLessThan(1);
  for (const { seconds, distance } of frames) {
    expect(seconds).toBeGreaterThan(2);
    expect(distance).toBeGreaterThan(2 * last.distance);
  }
});

test("a range is chosen, bounded and cancelled", async ({ app }) => {
  await app.load(generated("phf --n 6 --q 300").input);
  await app.$("animation-open").click();
  await expect(app.$("animation-size")).toHaveText("30 frames; the most is 200.");
  await app.$("animation-from").fill("0");
  await expect(app.$("animation-size")).toContainText("That is 301 frames, and the most is 200.");
  expect(await violationsIn(app.page)).toEqual([]);

  await app.hold("draw");
  await app.enter(app.$("animation-to"), 9);
  await app.held();
  await expect(app.$("animation-activity")).toHaveText("Making 10 frames…");
  expect(await violationsIn(app.page)).toEqual([]);
  await app.$("animation-cancel").click();
  await app.release();
  await expect(app.$("animation-to")).toHaveValue("9");

  await app.$("animation-steps").check();
  await app.$("animation-beats").check();
  await expect(app.$("animation-to")).toHaveValue("5");
  await app.$("animation-from").fill("4");
  expect((await app.save("animation-save")).name).toBe("phf-tournament-300-beats-4-5.gif");

  for (const close of [() => app.$("animation-close").click(), () => app.page.keyboard.press("Escape")]) {
    await app.$("animation-open").click();
    await close();
    await expect(app.$("animation")).toBeHidden();
  }
});
