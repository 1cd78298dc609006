import js from "@eslint/js";
import globals from "globals";

export default [
    { ignores: [".venv", ".tools", "workers"] },
    js.configs.recommended,
    { files: ["deploy/nginx/*.js"], languageOptions: { globals: { Buffer: "readonly" } } },
    { files: ["deploy/nginx/www/*.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
];
