// Fails if the page uses JavaScript or CSS that one of the oldest supported browsers lacks, by MDN's data.
// The usual lint plugins miss both static methods and the values of custom properties.

import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import * as cssTree from "css-tree";
import ts from "typescript";

const mdn = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** docs/browser.md names the same. */
const OLDEST = { safari_ios: 15.4, safari: 15.4, chrome: 108, chrome_android: 108, firefox: 121 };
/** Where one of these is missing, nothing is lost. Sharing and the wake lock are used only if they are there. */
const HARMLESS = [
  "resize",
  "cursor",
  "-webkit-tap-highlight-color",
  "vibrate",
  "share",
  "wakeLock",
  "request",
  "release",
  "released",
];
/** MDN files these units together. */
const UNITS = [
  [/^dv/, "viewport_percentage_units_dynamic"],
  [/^lv/, "viewport_percentage_units_large"],
  [/^sv/, "viewport_percentage_units_small"],
  [/^cq/, "container_query_length_units"],
];

/** The browsers that lack one of MDN's features. `prefixes` are those with which it is written as well. */
function lacking(feature, prefixes = []) {
  const has = (browser) =>
    [feature.__compat.support[browser]].flat().some((support) => {
      const isUsable = !support.flags && (!support.prefix || prefixes.includes(support.prefix));
      const added = parseFloat(String(support.version_added).replace("≤", ""));
      const isRemoved = parseFloat(support.version_removed) <= OLDEST[browser];
      return isUsable && !support.alternative_name && added <= OLDEST[browser] && !isRemoved;
    });
  return feature?.__compat ? Object.keys(OLDEST).filter((browser) => !has(browser)) : [];
}

/** Each use of a feature in a style sheet: its line, its name, and the browsers that lack it. */
function usesInCss(file) {
  const { properties, selectors, types, "at-rules": atRules } = mdn.css;
  const uses = [];
  const sheet = cssTree.parse(readFileSync(file, "utf8"), { positions: true, parseCustomProperty: true });
  cssTree.walk(sheet, function (node) {
    const note = (name, feature, prefixes) =>
      uses.push({ file, line: node.loc.start.line, name, browsers: lacking(feature, prefixes) });
    if (node.type === "Declaration") {
      const isPrefixedToo = this.block?.children.some(
        ({ property }) => property === `-webkit-${node.property}`,
      );
      note(node.property, properties[node.property], isPrefixedToo ? ["-webkit-"] : []);
    } else if (
      node.type === "Identifier" &&
      this.declaration &&
      !HARMLESS.includes(this.declaration.property)
    ) {
      const { property } = this.declaration;
      note(`${property}: ${node.name}`, properties[property]?.[node.name]);
    } else if (node.type === "Function") {
      const families = [types, ...Object.values(types)];
      note(`${node.name}()`, families.find((family) => family[node.name])?.[node.name]);
    } else if (node.type === "Dimension") {
      note(node.unit, types.length[UNITS.find(([pattern]) => pattern.test(node.unit))?.[1] ?? node.unit]);
    } else if (node.type === "PseudoClassSelector" || node.type === "PseudoElementSelector") {
      note(`:${node.name}`, selectors[node.name]);
    } else if (node.type === "Atrule") {
      note(`@${node.name}`, atRules[node.name]);
    } else if (node.type === "FeatureRange") {
      note("a range in a media query", atRules.media.range_syntax);
    } else if ((node.type === "Rule" || node.type === "Raw") && this.rule) {
      note("nesting", selectors.nesting);
    }
  });
  return uses;
}

/** The same for scripts. TypeScript knows whose property each one is. ESLint sees to the syntax. */
function usesInJs(files) {
  const program = ts.createProgram(files, { allowJs: true, target: ts.ScriptTarget.ESNext, types: [] });
  const checker = program.getTypeChecker();
  const { api, javascript } = mdn;
  const member = (owner, name) => {
    const features = api[owner] ?? javascript.builtins[owner.replace(/^Readonly|Constructor$/g, "")];
    return features?.[name] ?? features?.[`${name}_static`];
  };
  const featureOf = (node) => {
    if (ts.isRegularExpressionLiteral(node) && /\(\?<[=!]/.test(node.text))
      return javascript.regular_expressions.lookbehind_assertion;
    const declaration = ts.isIdentifier(node) && checker.getSymbolAtLocation(node)?.declarations?.[0];
    if (!declaration || !program.isSourceFileDefaultLibrary(declaration.getSourceFile())) return undefined;
    if (!ts.isPropertyAccessExpression(node.parent) || node.parent.name !== node)
      return api[node.text] ?? api.Window[node.text] ?? javascript.builtins[node.text];
    // A member of a mixin is filed under the interface that has it, and a static one under its class.
    const object = node.parent.expression;
    const owners = [
      declaration.parent.name?.text,
      checker.getTypeAtLocation(object).symbol?.name,
      object.getText(),
    ];
    return owners.map((owner) => owner && member(owner, node.text)).find(Boolean);
  };
  const uses = [];
  for (const file of files) {
    const source = program.getSourceFile(file);
    const visit = (node) => {
      const line = source.getLineAndCharacterOfPosition(node.getStart()).line + 1;
      const feature = featureOf(node);
      if (feature) uses.push({ file, line, name: node.getText(), browsers: lacking(feature) });
      ts.forEachChild(node, visit);
    };
    visit(source);
  }
  return uses;
}

const own = ["src", "site"].map((folder) => fileURLToPath(new URL(folder, import.meta.url)));
const folders = process.argv[2] ? [process.argv[2]] : own;
const files = folders.flatMap((folder) => readdirSync(folder).map((name) => join(folder, name)));
const uses = [
  ...files.filter((file) => file.endsWith(".css")).flatMap(usesInCss),
  ...usesInJs(files.filter((file) => file.endsWith(".js"))),
];
for (const { file, line, name, browsers } of uses) {
  if (browsers.length === 0 || HARMLESS.includes(name)) continue;
  const lackers = browsers.map((browser) => `${browser} ${OLDEST[browser]}`).join(", ");
  console.error(`${basename(file)}:${line}: ${name} is not in ${lackers}`);
  process.exitCode = 1;
}
