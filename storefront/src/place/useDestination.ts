import { onSignOut } from "@/api/session";
import type { Address, Service } from "@/api/types";
import { stored } from "@/lib/stored";

/** How the guest gets their orders, in whichever restaurant. The address is kept during a pickup too. */
export type Destination = { service?: Service; address?: Address };

const destination = stored<Destination>("destination", {});
onSignOut(() => destination.set({}));

export const useDestination = destination.useValue;
export const changeDestination = (changes: Destination) =>
  destination.set({ ...destination.get(), ...changes });

/** The restaurant that the guest was in last, and whose cart follows them to the next. */
export const lastRestaurant = stored<string | null>("restaurant", null);
