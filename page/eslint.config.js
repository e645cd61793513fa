import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  // Safari 15 lacks some of the later syntax. oldest-browsers.js checks all else.
  { files: ["src/**", "site/**"], languageOptions: { ecmaVersion: 2021, globals: globals.browser } },
  { files: ["site/service-worker.js"], languageOptions: { globals: { RELEASE: "readonly" } } },
  { files: ["*.js"], languageOptions: { globals: globals.node } },
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
