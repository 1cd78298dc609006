import type { Row } from "@/api/types";

export type Launch = Row<"launches", "id" | "version" | "name" | "status" | "change_count">;
