import type { PageSeo, Site } from "./types";

type FirstPage = Partial<{ site: Site } & Pick<PageSeo, "restaurant" | "is_indexed">>;

/** What the server put in the page that it rendered. The plain shell has none of it. */
export const firstPage: FirstPage = JSON.parse(document.getElementById("first-page")?.textContent ?? "{}");
