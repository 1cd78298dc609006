import { address, post, send } from "./http";
import { inOpenLaunch } from "./launch";
import { authorized, office } from "./session";
import type { AnyRow, Args, CallName, Query, Result, SourceOf } from "./types";

export type Listing<R> = { rows: R[]; total: number };

function request(...asked: Parameters<typeof inOpenLaunch>): Promise<Response> {
  const [path, query, init] = inOpenLaunch(...asked);
  const pairs = Object.entries(query).flatMap(([name, value]) =>
    value === undefined ? [] : [[name, `${value}`]],
  );
  const search = pairs.length ? `?${new URLSearchParams(pairs)}` : "";
  return authorized((token) => send(address(office(), path + search), init, token));
}

const read = (source: string, query: Query, args?: object, headers?: HeadersInit) =>
  request(args ? `rpc/${source}` : source, query, { ...(args && post(args)), headers });

/** Reads a view; or, given `args`, a call that returns rows. */
export async function list<R extends AnyRow>(source: SourceOf<R>, query: Query = {}, args?: object) {
  const reply = await read(source, query, args);
  const rows: R[] = await reply.json();
  return { rows, total: Number(reply.headers.get("Content-Range")?.split("/")[1]) || rows.length };
}

/** A page of a view too long to count. Its `total` reaches one row past the page, if there is one. */
export async function listUncounted<R extends AnyRow>(source: SourceOf<R>, query: Query, args?: object) {
  const limit = Number(query.limit);
  const reply = await read(source, { ...query, limit: limit + 1 }, args, { Prefer: "count=none" });
  const rows: R[] = await reply.json();
  return { rows: rows.slice(0, limit), total: Number(query.offset) + rows.length };
}

/** Every row, past the API's limit for one reply. */
export async function listAll<R extends AnyRow>(source: SourceOf<R>, query: Query = {}, args?: object) {
  const { rows, total } = await list<R>(source, query, args);
  while (query.limit === undefined && rows.length < total) {
    const more = await list<R>(source, { ...query, offset: rows.length }, args);
    if (!more.rows.length) break;
    rows.push(...more.rows);
  }
  return rows;
}

export async function callWithId<Name extends CallName>(name: Name, args: Args<Name>, headers?: HeadersInit) {
  const reply = await request(`rpc/${name}`, {}, { ...post(args), headers });
  const result: Result<Name> = JSON.parse((await reply.text()) || "null");
  return { result, requestId: reply.headers.get("X-Request-Id") };
}

export async function call<Name extends CallName>(
  name: Name,
  args: Args<Name>,
  headers?: HeadersInit,
): Promise<Result<Name>> {
  return (await callWithId(name, args, headers)).result;
}
