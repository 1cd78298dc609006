import type { Address } from "@/api/types";

import { DOOR, lineOf } from "./address";
import { useTexts } from "./texts";

/** A whole address on one line, down to the door. */
export function useAddressText() {
  const t = useTexts();
  return (address: Address) =>
    [
      lineOf(address),
      ...DOOR.map((part) => address[part] && `${t(`address.${part}`).toLowerCase()}\u00a0${address[part]}`),
    ]
      .filter(Boolean)
      .join(", ");
}
