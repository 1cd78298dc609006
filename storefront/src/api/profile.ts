import { keepPreviousData, useMutation, useQuery, useQueryClient } from "@tanstack/react-query";

import { asGuest } from "./session";

export type Profile = {
  phone: string;
  name: string | null;
  email: string | null;
  birthday: string | null;
  due_consent_version: number | null;
  allows_advertising: boolean;
};

export const useProfile = () =>
  useQuery({ queryKey: ["guest", "me"], queryFn: async () => (await asGuest<[Profile]>("me"))[0] });

export function useSaveProfile() {
  const client = useQueryClient();
  return useMutation({
    mutationFn: (changes: Partial<Profile>) => asGuest<Profile>("rpc/update_profile", { body: { changes } }),
    onSuccess: (profile) => client.setQueryData(["guest", "me"], profile),
  });
}

/** Suggestions are a courtesy, so a failure gives none. */
export function useNameSuggestions(query: string) {
  const { data } = useQuery({
    queryKey: ["guest", "names", query],
    queryFn: () =>
      asGuest<{ names: string[]; is_pending: boolean }>("rpc/suggest_names", { body: { query } }),
    enabled: query !== "",
    placeholderData: keepPreviousData,
    refetchInterval: ({ state }) => !state.error && state.data?.is_pending === true && 250,
    retry: false,
  });
  return query === "" ? [] : (data?.names ?? []);
}
