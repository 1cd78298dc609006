import type { KeyboardEvent } from "react";

/** Enter in a field goes on to the next one, and after the last puts a phone's keyboard away. */
export function moveOnEnter({ key, nativeEvent, target, currentTarget }: KeyboardEvent<HTMLFormElement>) {
  const fields = [...currentTarget.querySelectorAll<HTMLInputElement>(".field input")];
  const place = fields.findIndex((field) => field === target);
  if (key !== "Enter" || nativeEvent.isComposing || place < 0) return;
  const next = fields[place + 1];
  if (next) next.focus();
  else fields[place]?.blur();
}
