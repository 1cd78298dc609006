import { language } from "@/i18n/language";

import { ApiError } from "./ApiError";
import type { Office } from "./types";

export const address = (office: Office, path: string) => `/api/${office}/v1/${path}`;

export async function send(url: string, init: RequestInit = {}, token?: string): Promise<Response> {
  const headers = new Headers(init.headers);
  headers.set("Content-Type", "application/json");
  headers.set("Vitrina-Language", language.get());
  if (token) headers.set("Authorization", `Bearer ${token}`);
  const reply = await fetch(url, { ...init, headers }).catch(() => {
    throw ApiError.offline();
  });
  if (!reply.ok) throw ApiError.of(reply.status, await reply.text());
  return reply;
}

export const post = (body: unknown): RequestInit => ({ method: "POST", body: JSON.stringify(body) });
