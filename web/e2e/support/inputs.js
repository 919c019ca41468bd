// Inputs for the tests, and the terminal program as their reference.

import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { distFolder } from "../../testing/servers.js";

export const phf = { input: "5 3\nPHFPP\n5 H\n4 F\n5 P\n", answer: "PHFP\n" };
export const rps = { input: "4 3 2 1\nRSP\nPPP\nSSP\nSRR\n", answer: "PPP\nPPS\nPPS\nRRP\n" };
export const joi = { input: "5\njoooi\n", answer: "jOOoi\n" };

/** Runs the terminal program and returns its standard output. */
export function ringside(args, { input, status = 0 } = {}) {
  const run = spawnSync(join(distFolder, "ringside"), args, { input, encoding: "utf8", maxBuffer: 1 << 27 });
  if (run.status !== status) throw new Error(`ringside ${args.join(" ")}: ${run.error ?? run.stderr}`);
  return run.stdout;
}

/** Takes the arguments of `ringside gen`. */
export function generated(recipe) {
  const input = ringside(["gen", ...recipe.split(" ")]);
  return { input, answer: ringside(["solve"], { input }) };
}

export const millionLines = () => generated("rps --preset max-n --w 2 --d 1");
export const millionPlayers = () => generated("phf --preset max --shape random");

/** Too large for the textarea, yet quick to solve. */
export const largeRps = () => generated("rps --n 3000 --k 6 --w 2 --d 1");

export function linkTo(base, input, ...flags) {
  return ringside(["link", "--base", base, ...flags, "-"], { input }).trim();
}

/** A file for a picker. */
export const file = (content) => ({ name: "test.in", mimeType: "text/plain", buffer: Buffer.from(content) });
