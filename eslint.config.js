import js from "@eslint/js";
import globals from "globals";

export default [
    js.configs.recommended,
    { languageOptions: { globals: globals.browser }, rules: { eqeqeq: "error", "prefer-const": "error" } },
    { files: ["tests/web/*", "bench/*"], languageOptions: { globals: globals.node } },
    {
        files: ["web/imports.js"],
        languageOptions: { globals: { addToLibrary: false, Module: false, UTF8ToString: false, HEAPU8: false } },
    },
];
