import { keepPreviousData, useMutation, useQuery, useQueryClient } from "@tanstack/react-query";

import { http } from "./http";
import { asAnyone, asGuest, useIsSignedIn } from "./session";
import type {
  AddressSuggestions,
  DeleteAddressRequest,
  Delivery,
  Pickup,
  Position,
  SaveAddressRequest,
  SavedAddress,
  SuggestAddressesRequest,
} from "./types";

const NONE: AddressSuggestions = { addresses: [], is_pending: false, is_available: false };

/** The last answer stays until the next has come. AddressSuggestions are a courtesy, so a failure gives none. */
export function useAddressSuggestions(body: SuggestAddressesRequest | null) {
  const { data, isFetching } = useQuery({
    queryKey: ["address suggestions", body],
    async queryFn({ signal }) {
      for (;;) {
        const reply = await asAnyone<AddressSuggestions>("rpc/suggest_addresses", { body: body! }).catch(
          () => NONE,
        );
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

export const useSaveAddress = () => useAddressChange<SaveAddressRequest>("save_address");
export const useDeleteAddress = () => useAddressChange<DeleteAddressRequest>("delete_address");
