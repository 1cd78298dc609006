import "./legal.css";

import { Link, type LinkProps } from "react-router-dom";

import { useRestaurantSlug } from "@/api/menu";
import type { DocumentKind } from "@/api/types";

type Props = Omit<LinkProps, "to"> & { kind: DocumentKind; version?: number };

export function DocumentLink({ kind, version, ...link }: Props) {
  const restaurant = useRestaurantSlug();
  const path = `/documents/${kind.toLowerCase().replace("_", "-")}${version ? `?version=${version}` : ""}`;
  return <Link className="legal-link" {...link} to={restaurant ? `/${restaurant}${path}` : path} />;
}
