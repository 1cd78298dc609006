import { useSyncExternalStore } from "react";

import { preview } from "@/preview/host";

function inMemory(): Pick<Storage, "getItem" | "setItem"> {
  let kept: string | null = null;
  return { getItem: () => kept, setItem: (_, text) => void (kept = text) };
}

/** A value that outlives a reload. All the site's tabs share it, unless it is in `sessionStorage`. */
export function stored<T>(name: string, initial: T, lasting = localStorage) {
  // A preview shares the site's origin, and must not touch the editor's own cart or session there.
  const storage = preview ? inMemory() : lasting;
  const key = `storefront.${name}`;
  const listeners = new Set<() => void>();
  const announce = () => listeners.forEach((listener) => listener());
  let last = { text: null as string | null, value: initial };

  function get(): T {
    const text = storage.getItem(key);
    if (text !== last.text) last = { text, value: text === null ? initial : (JSON.parse(text) as T) };
    return last.value;
  }

  function set(value: T) {
    storage.setItem(key, JSON.stringify(value));
    announce();
  }

  function subscribe(listener: () => void) {
    listeners.add(listener);
    return () => void listeners.delete(listener);
  }

  // A null key is another tab clearing the storage.
  addEventListener("storage", (event) => (event.key ?? key) === key && announce());
  return { get, set, subscribe, useValue: () => useSyncExternalStore(subscribe, get) };
}
