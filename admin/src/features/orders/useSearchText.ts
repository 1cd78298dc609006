import { useUrlState } from "@/ui/useUrlState";

const texts = new Map<string, string>();

/**
 * What is searched for, as `[text, set]`. It may be a guest's phone or name, which a browser's history
 * must not keep. So the address holds only a key to it, which serves for the way back until a reload.
 */
export function useSearchText() {
  const [url, setUrl] = useUrlState();
  const set = (text: string) => {
    const search = text && String(Date.now());
    texts.set(search, text);
    setUrl({ search }, { replace: true });
  };
  return [texts.get(url.search ?? "") ?? "", set] as const;
}
