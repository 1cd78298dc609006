import { useMoment } from "@/api/dueAt";

/** What the guest has chosen that bears on the price, in whichever restaurant and wherever it goes. */
export function useDraftConditions() {
  return { ...useMoment() };
}
