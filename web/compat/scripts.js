import { parse } from "acorn";
import ts from "typescript";
import { findingsFor } from "./support.js";

/**
 * @param {string} source
 * @param {import("acorn").ecmaVersion} ecmaVersion
 * @returns {import("./support.js").Finding[]}
 */
export function checkSyntax(source, ecmaVersion) {
  try {
    parse(source, { ecmaVersion, sourceType: ecmaVersion === 5 ? "script" : "module" });
    return [];
  } catch (error) {
    const { loc, message } = /** @type {SyntaxError & {loc: {line: number}}} */ (error);
    return [{ line: loc.line, message: `not ES${ecmaVersion}: ${message}` }];
  }
}

/**
 * Lists where MDN may keep a global, or a member of one of TypeScript's built-in types.
 * @param {string} name
 * @param {string[]} owners the declared type and the one in use, or none for a global
 */
function featurePaths(name, owners) {
  const paths = owners.length === 0 ? [[name], ["Window", name]] : [];
  for (const owner of owners) {
    const type = owner
      .replace(/Constructor$|^Readonly/, "")
      .replace(/^(Big)?(Int|Uint|Float)\d+\w*Array$/, "TypedArray")
      .replace("IteratorObject", "Iterator");
    paths.push([type, `${name}_static`], [type, name], [owner, name]);
  }
  return paths.flatMap((path) => [
    ["api", ...path],
    ["javascript", "builtins", ...path],
    ["webassembly", "api", ...path],
  ]);
}

/**
 * Finds the built-ins that some files use, by their types.
 * @param {string[]} paths
 * @returns {(path: string) => import("./support.js").Finding[]}
 */
export function builtInChecker(paths) {
  const program = ts.createProgram(paths, {
    allowJs: true,
    target: ts.ScriptTarget.ESNext,
    module: ts.ModuleKind.Preserve,
    types: [],
  });
  const checker = program.getTypeChecker();

  /** @param {ts.Identifier} use */
  function featuresOf(use) {
    const declared = checker
      .getSymbolAtLocation(use)
      ?.declarations?.find((found) => program.isSourceFileDefaultLibrary(found.getSourceFile()));
    if (!declared) return [];
    const holder = ts.findAncestor(
      declared.parent,
      (node) =>
        ts.isInterfaceDeclaration(node) || ts.isVariableDeclaration(node) || ts.isModuleDeclaration(node),
    );
    const owners = holder ? [ts.getNameOfDeclaration(holder)?.getText()] : [];
    // TypeScript declares much in mixins, which MDN lists under each type that has them.
    if (holder && ts.isPropertyAccessExpression(use.parent)) {
      const type = checker.getTypeAtLocation(use.parent.expression).getNonNullableType();
      owners.push(type.getSymbol()?.name, "Element");
    }
    return featurePaths(
      use.text,
      owners.filter((owner) => owner !== undefined),
    );
  }

  return (path) => {
    const file = /** @type {ts.SourceFile} */ (program.getSourceFile(path));
    /** @type {import("./support.js").Finding[]} */
    const findings = [];
    /** @param {ts.Node} node */
    const visit = (node) => {
      if (ts.isIdentifier(node)) {
        findings.push(
          ...findingsFor(file.getLineAndCharacterOfPosition(node.getStart()).line + 1, featuresOf(node)),
        );
      }
      ts.forEachChild(node, visit);
    };
    visit(file);
    return findings;
  };
}
