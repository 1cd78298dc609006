const params = new URLSearchParams(location.hash.slice(1));

/** The token of a launch's preview link. It is in the fragment, which no server or log is sent. */
export const token = params.get("preview");

/** The chosen restaurant, and the time on its clock. They are kept in the address, so that it can be passed on. */
export const chosen = (name: "restaurant" | "at") => params.get(name) ?? "";

export function choose(name: "restaurant" | "at", value: string) {
  params.set(name, value);
  history.replaceState(null, "", `#${params}`);
}

export function askPreview(body: object, signal?: AbortSignal | null) {
  return fetch("/api/v1/preview", {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ token, ...body }),
    signal,
  });
}

/** The site asks for its menu every two seconds, and a preview's is rendered for each request. */
let lastMenu: { key: string; until: number; reply: Response } | undefined;

/** Stands in for `fetch`: it answers from the launch, and lets nothing but reads of public lists through. */
export async function fetchPreview(address: string, init: RequestInit): Promise<Response> {
  const { pathname, searchParams: query } = new URL(address, location.origin);
  const document = pathname.replace("/api/v1/", "");
  const ask = (body: object) => askPreview({ document, at: chosen("at"), ...body }, init.signal);
  switch (document) {
    case "menu": {
      const key = `${query} ${chosen("at")}`;
      if (lastMenu?.key !== key || lastMenu.until < Date.now()) {
        const reply = await ask({ restaurant: query.get("restaurant") });
        if (!reply.ok) return reply;
        lastMenu = { key, until: Date.now() + 30_000, reply: new Response(await reply.text()) };
      }
      return lastMenu.reply.clone();
    }
    case "product":
    case "search":
      return ask(Object.fromEntries(query));
    case "quote": {
      const { restaurant, lines, is_partial } = JSON.parse(init.body as string);
      return ask({ restaurant, lines, is_partial });
    }
    case "restaurants":
    case "documents":
    case "site":
    case "pages":
    case "order_terms":
      return fetch(address);
    default:
      return Response.json({ code: "PREVIEW" }, { status: 403 });
  }
}
