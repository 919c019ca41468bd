// The code editor's keys and panels.

import { expect, test } from "./support/test.js";
import { violationsIn } from "./support/violations.js";

/** Opens a source, with the caret at its end. */
async function edit(app, name, source) {
  await app.$("program-file").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(source) });
  const editor = app.$("program-editor");
  const lines = editor.locator(".cm-line");
  await expect(lines).toHaveText(source.split("\n"));
  await editor.locator(".cm-content").focus();
  await app.page.keyboard.press("ControlOrMeta+End");
  return { editor, lines, keys: app.page.keyboard };
}

test("brackets close, and comments toggle in each language's own way", async ({ app }) => {
  const { lines, keys } = await edit(app, "a.cpp", "int a[3];\n");
  await keys.type('int main() {\nputs("x');
  await expect(lines).toHaveText(["int a[3];", "int main() {", '    puts("x")', "}"]);
  await keys.press("ControlOrMeta+/");
  await expect(lines.nth(2)).toHaveText('    // puts("x")');

  await edit(app, "a.py", "print(1)");
  await keys.press("ControlOrMeta+/");
  await expect(lines).toHaveText(["# print(1)"]);
});

test("Tab completes a word, and Enter only one that was chosen", async ({ app }) => {
  const { editor, lines, keys } = await edit(app, "a.py", "count = counter = 0\n");
  const offered = editor.getByRole("option");
  const typeAndSeeList = async () => {
    await keys.type("cou");
    await expect(offered).toHaveText(["count", "counter"]);
  };
  await typeAndSeeList();
  expect(await violationsIn(app.page)).toEqual([]);
  await keys.press("Tab");
  await keys.press("Enter");
  await typeAndSeeList();
  for (const key of ["ArrowDown", "ArrowDown", "Enter", "Enter"]) await keys.press(key);
  await typeAndSeeList();
  await keys.press("Enter");
  await expect(lines).toHaveText(["count = counter = 0", "count", "counter", "cou", ""]);

  await keys.press("Tab");
  await expect(lines.last()).toHaveJSProperty("textContent", "    ");
  await keys.press("Escape");
  await keys.press("Tab");
  await expect(editor.locator(".cm-content")).not.toBeFocused();
});

test("find and replace work by keyboard, in the page's language and theme", async ({ app }) => {
  const { editor, lines, keys } = await edit(app, "a.py", "j = j + 1");
  await keys.press("Control+h");
  await keys.type("j");
  await editor.getByLabel("Replace with").pressSequentially("i ? p");
  await editor.getByRole("button", { name: "Replace all" }).press("Enter");
  await expect(lines).toHaveText(["i ? p = i ? p + 1"]);
  for (const colorScheme of ["light", "dark"]) {
    await app.page.emulateMedia({ colorScheme });
    expect(await violationsIn(app.page)).toEqual([]);
  }
  await keys.press("Escape");
  await expect(editor.locator(".cm-content")).toBeFocused();

  await keys.press("ControlOrMeta+f");
  await app.$("language").selectOption("ro");
  await expect(editor.getByLabel("Caută")).toBeVisible();
  await expect(editor.getByRole("textbox", { name: "Cod sursă" })).toBeVisible();
});
