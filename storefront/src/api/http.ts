import { language } from "@/i18n/language";
import { preview } from "@/preview/host";

/** A refusal by the API. With no reply at all, the status is 0. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    message = "",
    readonly field: string | null = null,
    readonly details: unknown = null,
  ) {
    super(message);
  }

  /** Nothing says whether the request took effect. */
  get isDoubtful() {
    return this.status === 0 || (this.status >= 500 && this.code !== "NO_SMS_PROVIDER");
  }
}

declare module "@tanstack/react-query" {
  interface Register {
    defaultError: ApiError;
  }
}

/** `isWorded` asks for the reply's sentences in the guest's language. */
export type Request = { query?: Record<string, string>; body?: object; token?: string; isWorded?: boolean };

/** A GET, or a POST when there is a body. */
export async function http<T>(path: string, { query, body, token, isWorded }: Request = {}): Promise<T> {
  const address = query ? `${path}?${new URLSearchParams(query)}` : path;
  let reply, json;
  try {
    reply = await (preview?.fetch ?? fetch)(address, {
      method: body ? "POST" : "GET",
      body: body && JSON.stringify(body),
      headers: {
        ...(body && { "Content-Type": "application/json" }),
        ...(isWorded && { "Vitrina-Language": language.get() }),
        ...(token && { Authorization: `Bearer ${token}` }),
      },
      signal: AbortSignal.timeout(30_000),
    });
    json = reply.status === 204 ? null : await reply.json();
  } catch {
    throw new ApiError(0, "NO_REPLY");
  }
  if (!reply.ok) throw new ApiError(reply.status, json.code, json.message, json.field, json.details);
  return json as T;
}
