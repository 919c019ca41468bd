// The page as a user meets it.

import { readFile } from "node:fs/promises";
import { expect } from "@playwright/test";
import { file } from "./inputs.js";

export class App {
  /** @param {import("@playwright/test").Page} page */
  constructor(page) {
    this.page = page;
    for (const id of ["input", "status", "output", "view", "caption", "verdict"]) this[id] = this.$(id);
    this.mine = this.$("my-output");
  }

  $(id) {
    return this.page.locator(`#${id}`);
  }

  tab(name) {
    return this.page.getByRole("tab", { name, exact: true });
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** The shapes of the picture that a click carries this action out on. */
  shape(action) {
    return this.view.locator(`[data-do="${action}"]`);
  }

  async open(url = "./") {
    await this.page.goto(url);
    await this.solved();
    await this.idle();
  }

  async reload() {
    await this.page.reload();
    await this.solved();
  }

  state(state) {
    return expect(this.status).toHaveAttribute("data-state", state);
  }

  /** Waits for the picture too. The answer, if given, must be small. */
  async solved(answer) {
    if (answer !== undefined) await expect(this.output).toHaveJSProperty("textContent", answer);
    await this.state("solved");
    await expect(this.view).toHaveAttribute("data-step");
  }

  atStep(step) {
    return expect(this.view).toHaveAttribute("data-step", String(step));
  }

  selected(tab) {
    return expect(this.tab(tab)).toHaveAttribute("aria-selected", "true");
  }

  /** Waits until the engine has answered all that the page has asked. */
  async idle() {
    await this.page.waitForFunction(() => globalThis.engines.idle());
  }

  /** Replaces the input with a file, and waits for its picture. */
  async load(input) {
    await this.$("input-file").setInputFiles(file(input));
    await this.solved();
    await this.idle();
  }

  async enter(locator, value) {
    await locator.fill(String(value));
    await locator.press("Enter");
  }

  /** Pastes through the real clipboard. */
  async paste(text, into = this.input) {
    await into.focus();
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await this.page.keyboard.press("ControlOrMeta+V");
  }

  clipboard() {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  /** Drags files or a text in from outside the browser. */
  async drop({ files, text }, onto) {
    await onto.scrollIntoViewIfNeeded();
    const items = text ? [{ mimeType: "text/plain", data: text }] : [];
    const drag = { ...(await middleOf(onto)), data: { items, files, dragOperationsMask: 1 } };
    const devtools = await this.page.context().newCDPSession(this.page);
    for (const type of ["dragEnter", "dragOver", "drop"]) {
      await devtools.send("Input.dispatchDragEvent", { type, ...drag });
    }
  }

  /** Puts fingers down at some points, and slides them to others. */
  async slideFingers(from, to) {
    const devtools = await this.page.context().newCDPSession(this.page);
    const moves = 5;
    for (let move = 0; move <= moves; move++) {
      const between = (axis, id) => from[id][axis] + ((to[id][axis] - from[id][axis]) * move) / moves;
      const touchPoints = from.map((_, id) => ({ id, x: between("x", id), y: between("y", id) }));
      await devtools.send("Input.dispatchTouchEvent", {
        type: move ? "touchMove" : "touchStart",
        touchPoints,
      });
    }
    await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  /** Clicks a button, and returns the file that it saves. */
  async save(id) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.$(id).click()]);
    const path = await download.path();
    return { name: download.suggestedFilename(), path, content: await readFile(path) };
  }

  /** Unlike toBe, this prints no megabytes when it fails. */
  async savesAnswer(answer) {
    const { content } = await this.save("download-output");
    expect(content.equals(Buffer.from(answer)), "the download is the whole answer").toBe(true);
  }

  async share() {
    await this.$("share").click();
    await expect(this.$("share-link")).not.toHaveValue("");
    return this.$("share-link").inputValue();
  }

  async openGenerator() {
    await this.page.locator("#generator-panel summary").click();
  }

  async openTerminalCommand() {
    await this.$("program-jump").click();
    await this.page.locator("#program-more summary").click();
  }

  /** Keeps the engine from seeing the next request of this name, as if it took for ever. */
  hold(request) {
    return this.page.evaluate((request) => globalThis.engines.hold(request), request);
  }

  async held() {
    await this.page.waitForFunction(() => globalThis.engines.held());
  }

  release() {
    return this.page.evaluate(() => globalThis.engines.release());
  }

  /** Makes Go panic in the worker, in place of the request that is held. */
  crash() {
    return this.page.evaluate(() => globalThis.engines.release("no such request"));
  }
}

export async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Runs in the page, between it and its workers. */
export function interceptEngines() {
  /** For each running worker, the methods of its unanswered calls by id; 0 stands for its start. */
  const unanswered = new Map();
  const answered = [];
  let wanted, held;
  globalThis.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      const calls = new Map([[0, "start"]]);
      unanswered.set(this, calls);
      this.addEventListener("message", ({ data: { kind, id = 0 } }) => {
        if (kind === "reply") answered.push(calls.get(id));
        if (kind !== "progress") calls.delete(id);
      });
    }
    postMessage(message) {
      if (message.kind === "call") unanswered.get(this).set(message.id, message.method);
      if (message.kind === "cancel") unanswered.get(this).delete(message.id);
      if (wanted === undefined || message.method !== wanted) return super.postMessage(message);
      wanted = undefined;
      held = (method = message.method) => super.postMessage({ ...message, method });
    }
    terminate() {
      unanswered.delete(this);
      super.terminate();
    }
  };
  globalThis.engines = {
    idle: () => [...unanswered.values()].every((calls) => calls.size === 0),
    replies: (method) => answered.filter((name) => name === method).length,
    hold(request) {
      [wanted, held] = [request, undefined];
    },
    held: () => held !== undefined,
    release: (name) => held(name),
  };
}

export function denyClipboard() {
  const deny = () => Promise.reject(new DOMException("denied", "NotAllowedError"));
  Object.assign(navigator.clipboard, { write: deny, writeText: deny });
  document.execCommand = () => false;
}
