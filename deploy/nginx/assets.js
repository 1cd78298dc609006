// The tags that load the built storefront, for a page that the database rendered.

import fs from "fs";

function tags() {
    const shell = fs.readFileSync("apps/storefront/index.html", "utf8");
    const styles = shell.match(/<link rel="stylesheet".*>/g).join("");
    // Fonts that came after the styles would have the page laid out twice.
    const fonts = fs
        .readdirSync("apps/storefront/assets")
        .filter((name) => name.endsWith(".woff2"))
        .map((name) => `<link rel="preload" as="font" crossorigin href="/assets/${name}">`)
        .join("");
    const modules = shell.match(/\/[^"]+\.js(?=")/g).join(" ");
    return `${styles}${fonts}<script defer src="/static/after-paint.js" data-modules="${modules}"></script>`;
}

export default { tags };
