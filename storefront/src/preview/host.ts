/** What the admin app gives the site that it frames. */
export type PreviewHost = {
  /** The first page, such as `/centre#pizza`. */
  address: string;
  language: "en" | "ru";
  /** Stands in for `fetch`, and answers the storefront's API from drafts. */
  fetch: (address: string, init: RequestInit) => Promise<Response>;
};

/** Only a page of the same origin can set this, so on the site itself there is none. */
export const preview = (frameElement as { preview?: PreviewHost } | null)?.preview;
