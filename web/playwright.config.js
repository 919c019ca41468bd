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

const runningPrograms = /program-(class|code|debugger|sandbox|sources|verdicts)\.spec\.js/;

export default defineConfig({
  testDir: "e2e",
  testMatch: "*.spec.js",
  fullyParallel: true,
  workers: 2,
  projects: [
    // One worker takes these in turn, since loading the C++ compiler costs more than most of them.
    { name: "programs", testMatch: runningPrograms, workers: 1 },
    { name: "page", testIgnore: runningPrograms },
  ],
  forbidOnly: true,
  reporter: "list",
  // These only end a hang, so they leave room for a busy machine.
  timeout: 180_000,
  expect: { timeout: 45_000 },
  use: {
    launchOptions: { executablePath: chromium(), args: [`--disable-features=${unwantedFeatures}`] },
    actionTimeout: 45_000,
    viewport: { width: 1440, height: 900 },
    locale: "en-US",
    permissions: ["clipboard-read", "clipboard-write"],
    // Tests could not intercept what a service worker answers. offline.spec.js allows it.
    serviceWorkers: "block",
    screenshot: "only-on-failure",
  },
});
