import { QueryCache, QueryClient, keepPreviousData, useQuery } from "@tanstack/react-query";

import { language } from "@/i18n/language";

import { ApiError, hasCode, isUnanswered } from "./ApiError";
import { callOnce } from "./attempts";
import { call, list, listAll, listUncounted } from "./client";
import { lastChange } from "./lastChange";
import type { AnyRow, Args, CallName, Query, Result, SourceOf } from "./types";

export const queryClient = new QueryClient({
  queryCache: new QueryCache({
    onError(error, query) {
      if (!hasCode(error, "FORBIDDEN")) return;
      // What was read before is not this person's to see now, and other permissions may have gone too.
      query.setState({ data: undefined });
      if (query.queryKey[1] !== "me") void queryClient.invalidateQueries({ queryKey: ["row", "me"] });
    },
  }),
  defaultOptions: {
    queries: {
      staleTime: 5000,
      networkMode: "always",
      retry: (failures, error) =>
        failures < 2 && error instanceof ApiError && [0, 429, 503].includes(error.status),
    },
    mutations: { networkMode: "always" },
  },
});

/** Makes a change, and resolves when all that is on screen has been read again. */
export async function change<Name extends CallName>(name: Name, args: Args<Name>): Promise<Result<Name>> {
  let isOffline = false;
  let requestId: string | null = null;
  lastChange.set(null);
  try {
    const made = await callOnce(name, args);
    requestId = made.requestId;
    return made.result;
  } catch (error) {
    isOffline = isUnanswered(error);
    throw error;
  } finally {
    // After a refusal too: it often means that the screen was out of date. With no connection, the
    // reads would only delay the message and fill the page with their own failures.
    const refetchType = isOffline ? "none" : "active";
    await queryClient.invalidateQueries({ refetchType, predicate: ({ meta }) => !meta?.isBackground });
    void queryClient.invalidateQueries({ refetchType, predicate: ({ meta }) => !!meta?.isBackground });
    if (requestId) lastChange.set(requestId);
  }
}

/** Forgets what is not on screen, and reads again what is. Forms stay mounted, with what was typed. */
export function readAllAnew() {
  void queryClient.resetQueries({ predicate: (query) => !query.isActive() });
  void queryClient.invalidateQueries();
}

// The server words what it tells in the reader's language.
language.subscribe(readAllAnew);

export const forgetGuests = () => queryClient.resetQueries({ predicate: ({ meta }) => !!meta?.namesGuests });

/** Each read of a guest is an entry in the audit log, so it is made whenever a person looks, and only then. */
export const AUDITED_READ = {
  gcTime: 0,
  refetchOnWindowFocus: false,
  refetchOnReconnect: false,
  meta: { namesGuests: true },
};

export type Options<Data> = {
  enabled?: boolean;
  /** Milliseconds between polls, which may depend on what was read. */
  poll?: number | ((data: Data | undefined) => number | false);
  /** Makes the source a call that returns rows. */
  args?: object;
  /** For a costly aside, such as a badge: no change waits for it to be read again. */
  isBackground?: boolean;
  /** For a page of a view that grows without end: it learns only whether another page follows. */
  isUncounted?: boolean;
  /** For guests' contacts, which leave the screen when the session ends. */
  namesGuests?: boolean;
};

function useRead<Data>(key: unknown[], read: () => Promise<Data>, options: Options<Data>, keepsLast = false) {
  const { enabled, poll, args, isBackground, namesGuests } = options;
  return useQuery({
    queryKey: [...key, args],
    queryFn: read,
    enabled,
    meta: { isBackground, namesGuests },
    refetchInterval: (query) => (typeof poll === "function" ? poll(query.state.data) : (poll ?? false)),
    placeholderData: keepsLast ? keepPreviousData : undefined,
  });
}

export function useRows<R extends AnyRow>(
  source: SourceOf<R>,
  query: Query = {},
  options: Options<R[]> = {},
) {
  return useRead(["rows", source, query], () => listAll<R>(source, query, options.args), options);
}

/** The first row, or null. */
export function useRow<R extends AnyRow>(
  source: SourceOf<R>,
  query: Query = {},
  options: Options<R | null> = {},
) {
  const read = async () => (await list<R>(source, { ...query, limit: 1 }, options.args)).rows[0] ?? null;
  return useRead(["row", source, query], read, options);
}

/** One page and the total. The last page stays on screen until the next arrives. */
export function usePage<R extends AnyRow>(
  source: SourceOf<R>,
  query: Query,
  options: Options<{ rows: R[]; total: number }> = {},
) {
  const read = () => (options.isUncounted ? listUncounted : list)<R>(source, query, options.args);
  return useRead(["page", source, query], read, options, true);
}

export function useCount(source: SourceOf<AnyRow>, query: Query = {}, options: Options<number> = {}) {
  const read = async () => (await list(source, { ...query, limit: 0 }, options.args)).total;
  return useRead(["count", source, query], read, options);
}

/** A call that only reads. `Data` narrows its JSON. */
export function useAnswer<Name extends CallName, Data extends Result<Name> = Result<Name>>(
  name: Name,
  args: Args<Name>,
  options: Options<Data> = {},
) {
  return useRead(["answer", name, args], () => call(name, args) as Promise<Data>, options);
}
