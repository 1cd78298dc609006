import { useEffect, type ReactNode } from "react";
import { Link } from "react-router-dom";

import { firstPage } from "@/api/firstPage";
import { useSite } from "@/api/site";

import { Icon } from "./Icon";

export function useTitle(title: string) {
  const name = useSite()?.name;
  useEffect(() => {
    // A crawler that runs scripts must find the title that the server gave.
    if (!firstPage.is_indexed) document.title = name ? `${title} · ${name}` : title;
  }, [title, name]);
}

export const Back = ({ to, children }: { to: string; children: ReactNode }) => (
  <Link className="back" to={to}>
    <Icon name="back" />
    {children}
  </Link>
);

export function Page({ title, back, children }: { title: string; back?: ReactNode; children: ReactNode }) {
  useTitle(title);
  return (
    <div className="page">
      {back}
      <h1>{title}</h1>
      {children}
    </div>
  );
}

/** A page with nothing on it but a reason and a way out. */
export function Blank({ title, hint, children }: { title: string; hint?: string; children?: ReactNode }) {
  useTitle(title);
  return (
    <div className="blank">
      <Icon name="dish" />
      <h1>{title}</h1>
      {hint && <p className="muted">{hint}</p>}
      {children}
    </div>
  );
}
