import { useQuery } from "@tanstack/react-query";

import { ApiError, http } from "./http";
import type { DocumentKind, LegalDocument, Version } from "./types";

const PATH = "/api/v1/documents";

/** Every published version, without its text. */
export const useVersions = () =>
  useQuery({
    queryKey: ["documents"],
    queryFn: () => http<Version[]>(PATH, { query: { select: "kind,version,published_at,is_current" } }),
    staleTime: 60_000,
  }).data ?? [];

export const useCurrentVersion = (kind: DocumentKind) =>
  useVersions().find((one) => one.kind === kind && one.is_current)?.version;

/** The version in force, unless one is named. */
export const useDocument = (kind: string, version: number | null) =>
  useQuery({
    queryKey: ["documents", kind, version],
    async queryFn() {
      const which: Record<string, string> = version
        ? { version: `eq.${version}` }
        : { is_current: "is.true" };
      const [found] = await http<LegalDocument[]>(PATH, {
        query: { kind: `eq.${kind}`, ...which },
      });
      if (!found) throw new ApiError(404, "NOT_FOUND");
      return found;
    },
  });
