import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
  { files: ["tools/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    // Classic scripts share their names across files, which only `tsc` can follow.
    files: ["rust/arcade/**", "godot/cartridges/**"],
    languageOptions: { sourceType: "script" },
    rules: { "no-undef": "off", "no-unused-vars": ["error", { vars: "local" }], "prefer-const": "off" },
  },
];
