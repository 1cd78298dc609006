import { post } from "./http";
import { office } from "./session";
import type { Query } from "./types";

const KEY = "vitrina.launch";

/** The launch that this tab edits inside. It holds for as long as the page does, so no form changes sides. */
export const openLaunch: { id: number; name: string } | null =
  office() === "admin" ? JSON.parse(sessionStorage.getItem(KEY) ?? "null") : null;

/** Loads a page of the app anew: inside a launch, or with null, on the live catalog. */
export function switchTo(launch: typeof openLaunch, page: string) {
  sessionStorage.setItem(KEY, JSON.stringify(launch && { id: launch.id, name: launch.name }));
  location.assign(`/admin${page}`);
}

/** The lists that a launch changes. Each has a twin, NAME_in_launch, that takes the same filters. */
const TWINNED =
  /^(rpc\/search_products|products|variants|variant_dishes|categories|grids|grid_products|options|group_profiles|iiko_groups|tags|badges|attributes|attribute_values|axes|axis_values|restaurant_groups|promotions)$/;

/** The calls that are not about the catalog. Any other goes inside, where it is refused if it does not belong. */
const OUTSIDE =
  /launch|^rpc\/(read_notices|catalog_edits|preview_crops|change_password|end_session|download_catalog|export_catalog)$/;

type Request = [path: string, query: Query, init?: RequestInit];

/** A request as it is made inside the open launch, if there is one. */
export function inOpenLaunch(...[path, query, init]: Request): Request {
  if (!openLaunch) return [path, query, init];
  const name = path.replace("rpc/", "");
  const args: object = JSON.parse((init?.body as string | undefined) ?? "{}");
  const launch_id = openLaunch.id;
  if (TWINNED.test(path))
    return [`rpc/${name}_in_launch`, query, { ...init, ...post({ ...args, launch_id }) }];
  if (name === path || OUTSIDE.test(path)) return [path, query, init];
  // Its answer is one value, so a count would be 1 however many rows that holds.
  const headers = new Headers(init?.headers);
  headers.set("Prefer", "count=none");
  return ["rpc/in_launch", {}, { headers, ...post({ launch_id, call: name, args }) }];
}
