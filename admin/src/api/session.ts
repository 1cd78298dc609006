import { ApiError, hasCode, isUnanswered } from "./ApiError";
import { address, post, send } from "./http";
import { store } from "./store";
import type { Office } from "./types";

/** Who this browser has signed in. Tabs share it through localStorage; it holds no secret. */
type Account = { office: Office; userId: string; signedInAt: number };
type Token = { value: string; userId: string; renewAt: number };

const ACCOUNT = "vitrina.account";
const TOKEN = "vitrina.token";
const read = <T>(storage: Storage, key: string): T | null => JSON.parse(storage.getItem(key) ?? "null");

/** While `hasEnded`, the page stays as it is under a sign-in dialog, and requests wait. */
export const session = store({ account: read<Account>(localStorage, ACCOUNT), hasEnded: false });

export const office = (): Office => session.get().account?.office ?? "admin";

async function keepToken(reply: Response): Promise<Token> {
  const { access_token: value, expires_in: seconds } = await reply.json();
  const claims = JSON.parse(atob(value.split(".")[1].replaceAll("-", "+").replaceAll("_", "/")));
  const token = { value, userId: claims.sub, renewAt: Date.now() + (seconds - 60) * 1000 };
  sessionStorage.setItem(TOKEN, JSON.stringify(token));
  return token;
}

function ownToken(): Token | null {
  const token = read<Token>(sessionStorage, TOKEN);
  return token && token.userId === session.get().account?.userId && token.renewAt > Date.now() ? token : null;
}

// Tabs take turns, so that a late reply never puts back a cookie that another tab has used.
function refresh(): Promise<unknown> {
  return navigator.locks.request("vitrina.refresh", async () => {
    if (ownToken()) return;
    // keepalive: a reload in mid-flight must not lose the next cookie.
    const ask = () => send(address(office(), "rpc/refresh"), { ...post({}), keepalive: true });
    // The reply may have been lost, and only for a minute is it given again.
    const askAgain = (error: unknown) => (isUnanswered(error) ? ask() : Promise.reject(error));
    await keepToken(await ask().catch(askAgain));
    if (!ownToken()) throw new ApiError(401, "SESSION_ENDED", ["Sign in again.", "Войдите снова."]);
  });
}

function signedInAgain(): Promise<void> {
  return new Promise((resolve) => {
    const stop = session.subscribe(() => {
      if (session.get().hasEnded) return;
      stop();
      resolve();
    });
  });
}

/** Runs a request with a live token. It is repeated after a refresh, or after signing in again. */
export async function authorized<T>(request: (token: string) => Promise<T>): Promise<T> {
  for (let isRetry = false; ; isRetry = true) {
    if (session.get().hasEnded) await signedInAgain();
    try {
      if (!ownToken()) await refresh();
    } catch (error) {
      if (!hasCode(error, "SESSION_ENDED")) throw error;
      session.set({ ...session.get(), hasEnded: true });
      continue;
    }
    const token = read<Token>(sessionStorage, TOKEN)?.value ?? "";
    try {
      return await request(token);
    } catch (error) {
      if (!hasCode(error, "TOKEN_EXPIRED", "INVALID_TOKEN", "SESSION_ENDED")) throw error;
      if (isRetry && error.code !== "SESSION_ENDED") throw error;
      if (ownToken()?.value === token) sessionStorage.removeItem(TOKEN);
    }
  }
}

/** One form serves both offices: the account decides. */
export async function signIn(email: string, password: string, at = office()): Promise<void> {
  let reply;
  try {
    reply = await send(address(at, "rpc/login"), post({ email, password }));
  } catch (error) {
    if (!hasCode(error, "WRONG_OFFICE")) throw error;
    return signIn(email, password, at === "admin" ? "franchise" : "admin");
  }
  const account = { office: at, userId: (await keepToken(reply)).userId, signedInAt: Date.now() };
  localStorage.setItem(ACCOUNT, JSON.stringify(account));
  session.set({ account, hasEnded: false });
}

export async function signOut(): Promise<void> {
  // Somebody else may have signed in from another tab since, and that is not ours to end.
  if (read<Account>(localStorage, ACCOUNT)?.userId === session.get().account?.userId) {
    await send(address(office(), "rpc/logout"), post({}));
    localStorage.removeItem(ACCOUNT);
  }
  sessionStorage.removeItem(TOKEN);
}

// Another tab has signed in or out. Whatever is typed in this one stays.
addEventListener("storage", (event) => {
  if (event.key !== ACCOUNT) return;
  const theirs = read<Account>(localStorage, ACCOUNT);
  const account = session.get().account ?? theirs;
  sessionStorage.removeItem(TOKEN);
  session.set({ account, hasEnded: account?.userId !== theirs?.userId });
});
