import { randomId } from "@/lib/randomId";
import { stored } from "@/lib/stored";

import { ApiError, http, type Request } from "./http";
import { queryClient } from "./queryClient";
import type { ChangePhoneRequest, LoginRequest, RequestCodeRequest, SentCode, Tokens } from "./types";

const ROOT = "/api/guest/v1";

/** No secret: it only tells the other tabs of each sign-in. The refresh token is an HttpOnly cookie. */
const session = stored<string | null>("session", null);
let access: { token: string; until: number } | null = null;

type AwaitedCode = { phone: string; askedAt: number; resendAt: number; expiresAt: number };

/** Stored, because a phone may reload the page while its owner is reading the SMS. */
export const sentCode = stored<AwaitedCode | null>("sent code", null, sessionStorage);
if ((sentCode.get()?.expiresAt ?? Infinity) < Date.now()) sentCode.set(null);

session.subscribe(() => {
  access = null;
  sentCode.set(null);
  if (session.get()) void queryClient.resetQueries({ queryKey: ["guest"] });
  else queryClient.removeQueries({ queryKey: ["guest"] });
});

/** New at each sign-in. */
export const useSessionId = session.useValue;
export const useIsSignedIn = () => session.useValue() !== null;
export const onSignOut = (forget: () => void) => session.subscribe(() => session.get() ?? forget());

function keep(tokens: Tokens) {
  access = { token: tokens.access_token, until: Date.now() + (tokens.expires_in - 30) * 1000 };
  return access.token;
}

/** Tabs take turns, so that a late reply never puts back a cookie that another tab has used. */
const inTurn = <T>(work: () => Promise<T>) => navigator.locks.request("storefront.cookie", work);

function accessToken(refused?: string) {
  return inTurn(async () => {
    if (access && access.token !== refused && access.until > Date.now()) return access.token;
    try {
      const ask = () => http<Tokens>(`${ROOT}/rpc/refresh`, { body: {} });
      // The reply may have been lost, and only for a minute is it given again.
      return keep(await ask().catch((error: ApiError) => (error.isDoubtful ? ask() : Promise.reject(error))));
    } catch (error) {
      if (error instanceof ApiError && error.status === 401) session.set(null);
      throw error;
    }
  });
}

/** Calls the guests' API as the signed-in guest. */
export async function asGuest<T>(path: string, request: Request = {}): Promise<T> {
  const token = await accessToken();
  try {
    return await http<T>(`${ROOT}/${path}`, { ...request, token });
  } catch (error) {
    if (!(error instanceof ApiError && error.status === 401)) throw error;
    return http<T>(`${ROOT}/${path}`, { ...request, token: await accessToken(token) });
  }
}

/** For a call that needs no token, but has wider limits with one. */
export const asAnyone = <T>(path: string, request: Request) =>
  session.get() ? asGuest<T>(path, request) : http<T>(`${ROOT}/${path}`, request);

export async function requestCode(body: RequestCodeRequest) {
  const askedAt = Date.now();
  const { phone, expires_in, resend_in } = await http<SentCode>(`${ROOT}/rpc/request_code`, { body });
  const after = (seconds: number) => Date.now() + seconds * 1000;
  sentCode.set({ phone, askedAt, resendAt: after(resend_in ?? 0), expiresAt: after(expires_in) });
}

export type Proof = ChangePhoneRequest;

export const signIn = (body: LoginRequest) =>
  inTurn(async () => {
    const tokens = await http<Tokens>(`${ROOT}/rpc/login`, { body });
    session.set(randomId());
    keep(tokens);
  });

export const signOut = () =>
  inTurn(async () => {
    await http(`${ROOT}/rpc/logout`, { body: {} });
    session.set(null);
  });

export async function deleteAccount() {
  await asGuest("rpc/delete_account", { body: {} });
  session.set(null);
}
