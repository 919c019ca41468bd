import { defineConfig } from "@playwright/test";
import { chromium } from "./e2e/support/browsers.js";

const unwantedFeatures = [
  // Each new profile would spend a second on an address bar that nobody sees.
  ["WebUIOmniboxPopup", "WebUIOmniboxAimPopup"],
  // This list replaces Playwright's. Of that, these delay input or call the network.
  ["PaintHolding", "OptimizationHints", "NetworkTimeServiceQuerying", "PreconnectToSearch", "AimEnabled"],
  ["HttpsUpgrades", "MediaRouter", "LensOverlay", "AvoidUnnecessaryBeforeUnloadCheckSync"],
  // The headless shell lacks the handler, so a program's bad address would crash the tab.
  ["WebAssemblyTrapHandler"],
].flat();

// They run by the order of their names. The last two reload the page, which loses the warm compiler.
const runningPrograms = /program-(code|debugger|sandbox|sources|verdicts|visits|whole-class)\.spec\.js/;

export default defineConfig({
  testDir: "e2e",
  testMatch: "*.spec.js",
  globalSetup: "./e2e/support/precompile.js",
  fullyParallel: true,
  workers: 2,
  projects: [
    // Each of these two runs in order on one page, since loading the C++ compiler costs more than most tests.
    { name: "programs", testMatch: runningPrograms, grepInvert: /@solution/, workers: 1 },
    { name: "solutions", testMatch: runningPrograms, grep: /@solution/, workers: 1 },
    { name: "page", testIgnore: runningPrograms },
  ],
  forbidOnly: true,
  reporter: "list",
  // These only end a hang, so they leave room for a busy machine.
  timeout: 180_000,
  expect: { timeout: 45_000 },
  use: {
    launchOptions: {
      executablePath: chromium(),
      args: [
        "--disable-gpu", // without a GPU, drawing directly costs less than emulating one
        `--disable-features=${unwantedFeatures}`,
        "--js-flags=--wasm-tiering-budget=300000000", // only the hottest functions repay their optimising
      ],
    },
    actionTimeout: 45_000,
    viewport: { width: 1440, height: 900 },
    locale: "en-US",
    permissions: ["clipboard-read", "clipboard-write"],
    // Tests could not intercept what a service worker answers. offline.spec.js allows it.
    serviceWorkers: "block",
    screenshot: "only-on-failure",
  },
});
