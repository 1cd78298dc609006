import { useRows } from "@/api/queries";
import type { Row } from "@/api/types";
import { useRoleNames } from "@/shared/access/names";

export type Role = Row<"roles", "code" | "name" | "permissions" | "is_for_franchisee">;

/** The roles, each named in the reader's language. */
export function useRoles() {
  const names = useRoleNames();
  const query = useRows<Role>("roles", { order: "is_for_franchisee,is_built_in.desc,name" });
  const nameOf = (code: string) =>
    names.code(code, query.data?.find((role) => role.code === code)?.name ?? "");
  return { query, nameOf };
}

const AREAS = {
  menuArea: ["catalog", "availability"],
  ordersArea: ["orders"],
  guestsArea: ["guests", "consents"],
  restaurantsArea: ["restaurant", "sync"],
  franchiseArea: ["franchise", "legal_entity", "secrets"],
  peopleArea: ["staff", "roles", "audit"],
  systemArea: ["settings"],
};

/** Permissions under their headings. One of an unknown kind goes under the last. */
export function byArea(codes: string[]) {
  const kinds = Object.values(AREAS).flat();
  const kindOf = (code: string) => kinds.find((kind) => code.startsWith(`${kind}.`)) ?? "settings";
  return Object.entries(AREAS)
    .map(([area, own]) => ({
      area,
      codes: own.flatMap((kind) => codes.filter((code) => kindOf(code) === kind)),
    }))
    .filter((group) => group.codes.length);
}
