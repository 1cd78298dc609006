import { useEffect, useRef, useState } from "react";
import { Link } from "react-router-dom";

import type { Category } from "@/api/types";
import { Picture } from "@/ui/Picture";

import { useTexts } from "./texts";

/** Links to the sections of the menu, which follow the one being read. */
export function CategoryLinks({ categories }: { categories: Category[] }) {
  const t = useTexts();
  const strip = useRef<HTMLElement>(null);
  const [current, setCurrent] = useState(categories[0]?.slug);

  useEffect(() => {
    const follow = (entries: IntersectionObserverEntry[]) =>
      entries.forEach((entry) => entry.isIntersecting && setCurrent(entry.target.id));
    // In a frame, the default root would be the outer page.
    const observer = new IntersectionObserver(follow, { root: document, rootMargin: "-30% 0px -69%" });
    document.querySelectorAll("main > .category").forEach((section) => observer.observe(section));
    return () => observer.disconnect();
  }, [categories]);

  useEffect(() => {
    const link = strip.current?.querySelector<HTMLElement>("[aria-current=true]");
    if (link) strip.current?.scrollTo({ left: link.offsetLeft - 48 });
  }, [current]);

  return (
    <nav ref={strip} aria-label={t("categories")}>
      {categories.map(({ slug, name, icon }) => (
        <Link key={slug} className="chip" to={`#${slug}`} replace aria-current={slug === current}>
          <Picture image={icon} preset="option" alt="" className="chip-icon" />
          {name}
        </Link>
      ))}
    </nav>
  );
}
