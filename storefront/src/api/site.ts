import { useQuery } from "@tanstack/react-query";

import { firstPage } from "./firstPage";
import { ApiError, http } from "./http";
import type { PlainPage, Site } from "./types";

export const useSite = () =>
  useQuery({
    queryKey: ["site"],
    queryFn: () => http<Site>("/api/v1/site"),
    initialData: firstPage.site,
    staleTime: 300_000,
  }).data;

export const plainPageQuery = (slug: string) => ({
  queryKey: ["page", slug],
  async queryFn() {
    const [found] = await http<PlainPage[]>("/api/v1/pages", { query: { slug: `eq.${slug}` } });
    if (!found) throw new ApiError(404, "NOT_FOUND");
    return found;
  },
  staleTime: 60_000,
});
