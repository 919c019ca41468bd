// Go reaches the browser by names in strings, which have no types. So a name passes if any
// feature of that name does, unless it is asked of a global that is named beside it.

import { findingsFor, indexByName } from "./support.js";

const byName = indexByName(["api"], 2, indexByName(["javascript", "builtins"], 2));

/** @param {string} source */
export function checkCalls(source) {
  return source.split("\n").flatMap((text, index) => {
    const uses = text.matchAll(/(?<=(?:global\.Get\("(\w+)"\))?)\.(Get|Set|Call)\("(\w+)"/g);
    return [...uses].flatMap(([, owner, verb, name]) => {
      // A plain word, such as "path", is as likely a field of our own messages.
      if (!owner && verb !== "Call" && name === name.toLowerCase()) return [];
      const candidates = byName.get(name) ?? [];
      const owned = candidates.filter((path) => path.at(-2)?.toLowerCase() === owner?.toLowerCase());
      return findingsFor(index + 1, owned.length > 0 ? owned : candidates);
    });
  });
}
