import "./legal.css";

import { Link, type LinkProps } from "react-router-dom";

import type { Kind } from "@/api/documents";
import { useRestaurantSlug } from "@/api/menu";

type Props = Omit<LinkProps, "to"> & { kind: Kind; version?: number };

export function DocumentLink({ kind, version, ...link }: Props) {
  const restaurant = useRestaurantSlug();
  const path = `/documents/${kind.toLowerCase().replace("_", "-")}${version ? `?version=${version}` : ""}`;
  return <Link className="legal-link" {...link} to={restaurant ? `/${restaurant}${path}` : path} />;
}
