// The tags that load the built storefront, for a page that the database rendered.

import fs from "fs";

function tags() {
    const shell = fs.readFileSync("apps/storefront/index.html", "utf8");
    return shell.match(/<script .*<\/script>|<link rel="(stylesheet|modulepreload)".*>/g).join("");
}

export default { tags };
