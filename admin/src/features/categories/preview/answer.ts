import { ApiError } from "@/api/ApiError";
import { call } from "@/api/client";

/** What the preview itself reads of a menu. */
export type Menu = { restaurant: { slug: string }; categories: { id: number; slug: string }[] };
export type Subject = { restaurant_id: number; with_drafts: boolean; menu: Menu };

/** Answers the framed storefront from drafts. The frame gets no token, and can ask for nothing else. */
export async function answer({ menu, ...subject }: Subject, address: string, init: RequestInit) {
  const { pathname, searchParams: query } = new URL(address, location.origin);
  try {
    switch (pathname) {
      case "/api/v1/restaurants":
        return Response.json([{ ...menu.restaurant, former_slugs: [] }]);
      case "/api/v1/menu":
        // A banner may lead to any address of the site.
        if (query.get("restaurant") !== menu.restaurant.slug)
          return Response.json({ code: "UNKNOWN_RESTAURANT" }, { status: 404 });
        return Response.json(menu);
      case "/api/v1/product":
        return Response.json(await call("preview_product", { ...subject, slug: query.get("slug")! }));
      case "/api/v1/search":
        return Response.json(await call("preview_search", { ...subject, q: query.get("q")! }));
      case "/api/v1/quote": {
        const { lines, is_partial } = JSON.parse(init.body as string);
        const cart = { restaurant_id: subject.restaurant_id, lines, is_partial };
        return Response.json(await call("preview_quote", cart));
      }
      case "/api/v1/documents":
      case "/api/v1/site":
      case "/api/v1/pages":
      case "/api/v1/order_terms":
        return await fetch(`${pathname}?${query}`);
      default:
        return Response.json({ code: "PREVIEW" }, { status: 403 });
    }
  } catch (error) {
    if (!(error instanceof ApiError) || !error.status) throw error;
    return Response.json({ ...error, message: error.message }, { status: error.status });
  }
}
