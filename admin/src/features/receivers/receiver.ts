import type { Row } from "@/api/types";

export type Receiver = Row<"receivers", "id" | "version" | "name" | "url" | "topics" | "enabled" | "status">;
export type Notice = Row<"change_notices", "id" | "topic" | "status" | "attempts">;

export const TOPICS = ["menu.changed", "order.changed"];
