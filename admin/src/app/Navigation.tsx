import { useEffect, useRef } from "react";
import { NavLink, useLocation } from "react-router-dom";

import { language } from "@/i18n/language";
import { say } from "@/i18n/texts";

import type { NavGroup, PageRoute } from "./pages";
import { useTexts } from "./texts";

const GROUPS: NavGroup[] = ["top", "marketing", "chain", "catalog", "access", "system"];

export function Navigation({ pages, onChoose }: { pages: PageRoute[]; onChoose?: () => void }) {
  const t = useTexts();
  const lang = language.useValue();
  const { pathname } = useLocation();
  const list = useRef<HTMLElement>(null);
  // The list is longer than a screen.
  useEffect(
    () => void list.current?.querySelector(".active")?.scrollIntoView({ block: "nearest" }),
    [pathname],
  );
  const links = pages
    .flatMap(({ path, nav }) => (nav ? [{ path, ...nav }] : []))
    .sort((a, b) => a.order - b.order);
  return (
    <nav ref={list} aria-label={t("sections")} className="navigation">
      {GROUPS.filter((group) => links.some((link) => link.group === group)).map((group) => (
        <div key={group}>
          {group !== "top" && <div className="navigation-group">{t(group)}</div>}
          {links
            .filter((link) => link.group === group)
            .map(({ path, icon, label, Badge }) => (
              <NavLink key={path} to={`/${path}`} end={!path} onClick={onChoose}>
                <span aria-hidden>{icon}</span>
                <span className="grow">{say(label, lang)}</span>
                {Badge && <Badge />}
              </NavLink>
            ))}
        </div>
      ))}
    </nav>
  );
}
