import { chosen, fetchPreview, token } from "./link";

/** What the admin app gives the site that it frames. */
export type PreviewHost = {
  /** The first page, such as `/centre#pizza`. */
  address: string;
  language?: "en" | "ru";
  /** Stands in for `fetch`, and answers the storefront's API from drafts. */
  fetch: (address: string, init: RequestInit) => Promise<Response>;
};

const linked = { address: `/${encodeURIComponent(chosen("restaurant"))}`, fetch: fetchPreview };

/** A launch's link, or a frame, which only a page of the same origin can set. The site itself has none. */
export const preview: PreviewHost | undefined = token
  ? linked
  : (frameElement as { preview?: PreviewHost } | null)?.preview;
