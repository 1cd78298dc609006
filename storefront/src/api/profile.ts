import { keepPreviousData, useMutation, useQuery, useQueryClient } from "@tanstack/react-query";

import { asGuest } from "./session";
import type { NameSuggestions, Profile, ProfileChanges } from "./types";

export const useProfile = () =>
  useQuery({ queryKey: ["guest", "me"], queryFn: async () => (await asGuest<[Profile]>("me"))[0] });

export function useSaveProfile() {
  const client = useQueryClient();
  return useMutation({
    mutationFn: (changes: ProfileChanges) => asGuest<Profile>("rpc/update_profile", { body: { changes } }),
    onSuccess: (profile) => client.setQueryData(["guest", "me"], profile),
  });
}

/** Suggestions are a courtesy, so a failure gives none. */
export function useNameSuggestions(query: string) {
  const { data } = useQuery({
    queryKey: ["guest", "names", query],
    queryFn: () => asGuest<NameSuggestions>("rpc/suggest_names", { body: { query } }),
    enabled: query !== "",
    placeholderData: keepPreviousData,
    refetchInterval: ({ state }) => !state.error && state.data?.is_pending === true && 250,
    retry: false,
  });
  return query === "" ? [] : (data?.names ?? []);
}
