import { keepPreviousData, useMutation, useQuery } from "@tanstack/react-query";

import { whenReady } from "@/shared/spreadsheets/whenReady";

/** What an import would do, and the way to do it. After a refusal it is rehearsed again. */
export function useRehearsal<Preview, Outcome>(
  key: unknown[],
  rehearse: () => Promise<unknown>,
  perform: () => Promise<Outcome>,
) {
  const applying = useMutation({ mutationFn: perform });
  const preview = useQuery({
    queryKey: ["import", ...key],
    queryFn: ({ signal }) => whenReady<Preview>(rehearse, signal),
    enabled: !applying.isPending && !applying.isSuccess,
    placeholderData: keepPreviousData,
    refetchOnWindowFocus: false,
    gcTime: 0,
  });
  return { preview, applying, isCurrent: preview.isSuccess && !preview.isFetching };
}
