import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    linterOptions: { reportUnusedDisableDirectives: "error" },
    rules: {
      complexity: ["error", 12],
      curly: "error",
      eqeqeq: "error",
      "max-depth": ["error", 3],
      "max-lines-per-function": ["error", 60],
      "no-nested-ternary": "error",
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  {
    // A test hands some of its functions to the page.
    files: ["cli-sim/**", "frontend-gl/**", "tests/**"],
    languageOptions: { globals: globals.browser },
  },
  { files: ["scripts/**", "tests/**"], languageOptions: { globals: globals.node } },
];
