import { useEffect, useState } from "react";

/** What is being typed, once the typing pauses. */
export function useSettled(text: string, pause = 200) {
  const [settled, setSettled] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(text), pause);
    return () => clearTimeout(timer);
  }, [text, pause]);
  return settled;
}
