import { useLayoutEffect } from "react";

type Place = { top: number; tile?: { selector: string; top: number } };

/** Where the guest is in the server's page. Nothing, once the app has replaced it. */
let place: Place | undefined;

function notePlace() {
  place = { top: scrollY };
  if (scrollY === 0) return;
  const tile = [0.4, 0.5, 0.6]
    .map((share) => document.elementFromPoint(innerWidth * 0.4, innerHeight * share)?.closest(".tile"))
    .find(Boolean);
  const section = tile?.closest("section")?.id;
  if (!tile || !section) return;
  const number = [...tile.parentElement!.children].indexOf(tile) + 1;
  const selector = `#${CSS.escape(section)} > .grid > :nth-child(${number})`;
  place.tile = { selector, top: tile.getBoundingClientRect().top };
}

if (document.querySelector(".from-server")) {
  notePlace();
  addEventListener("scroll", notePlace, { passive: true });
}

/** Whether the app is about to replace a page of which the guest has seen only the top. */
export const isAtTopOfServersPage = () => !!place && place.top < 100 && !location.hash;

/** The router would send a guest who has begun to read elsewhere, and the app's rows have other heights. */
export function KeptPlace() {
  useLayoutEffect(() => {
    removeEventListener("scroll", notePlace);
    if (!place) return;
    const { top, tile } = place;
    place = undefined;
    const same = tile && document.querySelector(tile.selector);
    if (same) scrollBy({ top: same.getBoundingClientRect().top - tile.top, behavior: "instant" });
    else if (!location.hash) scrollTo({ top, behavior: "instant" });
  }, []);
  return null;
}
