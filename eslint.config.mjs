import { readdirSync } from "node:fs";

import js from "@eslint/js";
import hooks from "eslint-plugin-react-hooks";
import globals from "globals";
import typescript from "typescript-eslint";

const rawHtml = {
    selector: "JSXAttribute[name.name=dangerouslySetInnerHTML], MemberExpression[property.name=/^(inner|outer)HTML$/]",
    message: "Users' and iiko's text stays text.",
};
const untranslated = {
    selector: "JSXText[value=/[a-zа-я]{2}/i], JSXAttribute[name.name=/^(title|label|placeholder|alt|aria-label)$/] > Literal[value=/[a-zа-я]{2}/i]",
    message: "Put it in the texts, in both languages.",
};
const features = readdirSync(new URL("admin/src/features", import.meta.url));
const forbid = (message, ...group) => ({ "no-restricted-imports": ["error", { patterns: [{ group, message }] }] });

export default [
    { ignores: [".venv", ".tools", "workers", "deploy/nginx/apps", "*/src/api/generated"] },
    js.configs.recommended,
    { files: ["**/*.mjs", "vite.base.js", "benchmarks/**"], languageOptions: { globals: globals.node } },
    { files: ["deploy/nginx/*.js"], languageOptions: { globals: { Buffer: "readonly" } } },
    { files: ["deploy/nginx/www/*.js", "tests/browser/*.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
    ...typescript.config({
        files: ["**/*.{ts,tsx}"],
        extends: [typescript.configs.recommended, hooks.configs["recommended-latest"]],
        rules: { "no-restricted-syntax": ["error", rawHtml, untranslated] },
    }),
    { files: ["admin/src/**"], rules: forbid("What features share lives outside them.", "@/features/*") },
    {
        files: ["admin/src/features/**"],
        rules: forbid("Features don't import each other.", "@/features/*", ...features.map((name) => `../${name}/*`)),
    },
];
