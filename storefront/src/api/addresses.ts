import { keepPreviousData, useMutation, useQuery, useQueryClient } from "@tanstack/react-query";

import { http } from "./http";
import { asAnyone, asGuest, useIsSignedIn } from "./session";

export type Position = { latitude: number; longitude: number };
export type AddressPart =
  "line1" | "city" | "street" | "house" | "building" | "flat" | "entrance" | "floor" | "doorphone";
/** It may hold both of iiko's formats, so that it fits any restaurant. One typed by hand has no position. */
export type Address = { [Part in AddressPart]?: string | null } & {
  latitude?: number | null;
  longitude?: number | null;
};
export type AddressField = { name: AddressPart; is_required: boolean; max_length: number };
export type SavedAddress = { id: number; label: string | null; address: Address };

export type Delivery = {
  restaurant: string;
  fee: number;
  min_total: number | null;
  minutes: number | null;
  is_open: boolean;
  cheaper: { min_total: number; fee: number } | null;
};
export type Pickup = { restaurant: string; meters: number; is_open: boolean; may_deliver: boolean };

type Suggestions = { addresses: Address[]; is_pending: boolean; is_available: boolean };
const NONE: Suggestions = { addresses: [], is_pending: false, is_available: false };

/** The last answer stays until the next has come. Suggestions are a courtesy, so a failure gives none. */
export function useAddressSuggestions(body: { query: string; city?: string } | Position | null) {
  const { data, isFetching } = useQuery({
    queryKey: ["address suggestions", body],
    async queryFn({ signal }) {
      for (;;) {
        const reply = await asAnyone<Suggestions>("rpc/suggest_addresses", { body: body! }).catch(() => NONE);
        if (!reply.is_pending || signal.aborted) return reply;
        await new Promise((resume) => setTimeout(resume, 100));
      }
    },
    enabled: body !== null,
    placeholderData: keepPreviousData,
    staleTime: ({ state }) => (state.data?.is_available ? Infinity : 0),
  });
  const answer = body ? data : undefined;
  return { addresses: answer?.addresses ?? [], isAway: answer?.is_available === false, isFetching };
}

function useAround<Row>(list: string, position: Position | null) {
  const query = { latitude: `${position?.latitude}`, longitude: `${position?.longitude}` };
  return useQuery({
    queryKey: [list, position],
    queryFn: () => http<Row[]>(`/api/v1/${list}`, { query }),
    enabled: position !== null,
    staleTime: 15_000,
  });
}

export const useDeliveries = (position: Position | null) => useAround<Delivery>("delivery", position);
export const usePickups = (position: Position | null) => useAround<Pickup>("pickups", position);

const SAVED = ["guest", "addresses"];

export const useSavedAddresses = () =>
  useQuery({
    queryKey: SAVED,
    queryFn: () => asGuest<SavedAddress[]>("addresses"),
    enabled: useIsSignedIn(),
  });

function useAddressChange<Body extends object>(call: string) {
  const client = useQueryClient();
  return useMutation({
    mutationFn: (body: Body) => asGuest(`rpc/${call}`, { body }),
    onSuccess: () => client.invalidateQueries({ queryKey: SAVED }),
  });
}

export const useSaveAddress = () =>
  useAddressChange<{ address: Address; label?: string; address_id?: number }>("save_address");
export const useDeleteAddress = () => useAddressChange<{ address_id: number }>("delete_address");
