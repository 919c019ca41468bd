import { parse, walk } from "css-tree";
import { data, findingsFor, indexByName } from "./support.js";

const types = indexByName(["css", "types"], 3);

/** MDN lists a family of units as one feature, and names its members only in words. */
const unitFamilies = Object.entries(data.css.types.length).flatMap(([name, feature]) => {
  const words = /** @type {import("./support.js").Feature} */ (feature).__compat?.description ?? "";
  return [...words.matchAll(/<code>(\w+)<\/code>/g)].map(([, unit]) => ({ unit, name }));
});

/**
 * @param {import("css-tree").CssNode} node
 * @param {import("css-tree").WalkContext} within
 * @returns {string[][]}
 */
function featuresOf(node, within) {
  const property = within.declaration?.property ?? "";
  switch (node.type) {
    case "Rule":
      return within.rule ? [["css", "selectors", "nesting"]] : [];
    case "Atrule":
      return [within.rule ? ["css", "selectors", "nesting"] : ["css", "at-rules", node.name]];
    case "Feature":
      return [["css", "at-rules", within.atrule?.name ?? "", node.name]];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [["css", "selectors", node.name]];
    case "Declaration":
      return [["css", "properties", node.property]];
    case "Identifier":
      return [node.name, `flex_context.${node.name}`, `flex_context.${node.name}_unsafe`].map((value) =>
        `css.properties.${property}.${value}`.split("."),
      );
    case "Function":
      return [["css", "properties", property, node.name], ...(types.get(node.name) ?? [])];
    case "Dimension":
      return [
        node.unit,
        ...unitFamilies.filter(({ unit }) => unit === node.unit).map(({ name }) => name),
      ].map((name) => ["css", "types", "length", name]);
    default:
      return [];
  }
}

/** @param {string} source */
export function checkStyles(source) {
  /** @type {import("./support.js").Finding[]} */
  const findings = [];
  const tree = parse(source, {
    positions: true,
    parseCustomProperty: true,
    // A nested rule without & ends up here.
    onParseError: ({ line, message }) => findings.push({ line, message: `not plain CSS: ${message}` }),
  });
  walk(tree, function (node) {
    findings.push(...findingsFor(node.loc?.start.line ?? 0, featuresOf(node, this)));
  });
  return findings;
}
