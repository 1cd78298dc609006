// Runs a module of the admin app and prints what it exports, with each table of texts in place of its hook.
import { runnerImport } from "vite";

const texts = {
    name: "texts",
    enforce: "pre",
    resolveId: (id) => (id === "@/i18n/texts" ? "\0texts" : null),
    load: (id) => (id === "\0texts" ? "export const defineTexts = (texts) => texts;" : null),
};
const alias = [{ find: /^@\/(?!i18n\/texts$)/, replacement: `${import.meta.dirname}/../admin/src/` }];
const { module } = await runnerImport(process.argv[2], { plugins: [texts], resolve: { alias } });
console.log(JSON.stringify({ ...module }));
