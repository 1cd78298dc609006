import type { Site } from "./types";

type FirstPage = {
  site?: Site;
  /** Whose prices the page shows, also where its address names no restaurant. */
  restaurant?: string | null;
  is_indexed?: boolean;
};

/** What the server put in the page that it rendered. The plain shell has none of it. */
export const firstPage: FirstPage = JSON.parse(document.getElementById("first-page")?.textContent ?? "{}");
