// Reads from the picture which part of a long row or table is in sight.

import { expect } from "@playwright/test";

/** The tournament's players, while they are wide enough to be drawn one by one. */
export async function playersInSight(app) {
  await app.idle();
  const players = await app.view
    .locator('[data-do^="edit:"]')
    .evaluateAll((shapes) => shapes.map((shape) => Number(shape.dataset.do.slice("edit:".length))));
  return { first: players[0], last: players.at(-1), count: players.length };
}

export const expectPlayers = (app, fact) => expect.poll(async () => (await playersInSight(app))[fact]);

/** A whole label, such as an opponent's or a round's number. */
export const label = (app, text) => app.view.getByText(String(text), { exact: true }).first();
