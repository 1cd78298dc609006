import type { Row } from "@/api/types";

export type Edit = Row<
  "catalog_edits",
  "id" | "request_id" | "made_at" | "kind" | "entity_types" | "names" | "fields"
>;

/** The edit to undo, or the moment to go back to. */
export type Target = { request_id: string } | { moment: string };
