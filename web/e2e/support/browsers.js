// Finds the browsers as build.sh does.

import { existsSync } from "node:fs";
import { delimiter, resolve } from "node:path";

export const chromium = () =>
  find("CHROMIUM", ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]);
export const firefox = () => find("FIREFOX", ["firefox-esr", "firefox"]);

/**
 * @param {string} variable
 * @param {string[]} usualNames
 */
function find(variable, usualNames) {
  const chosen = process.env[variable];
  const names = chosen ? [chosen] : usualNames;
  const folders = (process.env.PATH ?? "").split(delimiter);
  const path = names.flatMap((name) => folders.map((folder) => resolve(folder, name))).find(existsSync);
  if (!path) throw new Error(`found no ${names.join(" or ")}: install it, or set ${variable}`);
  return path;
}
