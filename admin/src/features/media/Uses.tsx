import { Link } from "react-router-dom";

import type { Use } from "@/shared/media/files";
import { Section } from "@/ui/Section";

import { useTexts } from "./texts";

const addressOf = ({ kind, id }: Use) =>
  ({
    product: `/products/${id}`,
    category: `/categories/${id}/details`,
    grid: `/categories/grids/${id}`,
    option: `/options?id=${id}`,
    logo: "/settings",
    badge: "/labels/badges",
    launch: `/launches/${id}`,
  })[kind];

export function Uses({ uses }: { uses: Use[] }) {
  const t = useTexts();
  return (
    <Section title={t("uses")} lead={t(uses.length ? "inUse" : "nowhere")}>
      {uses.map((use) => (
        <div key={`${use.kind}${use.id}`} className="row between tight file-use">
          <Link to={addressOf(use)} className="clip">
            {use.name}
          </Link>
          <small className="muted nowrap">{t(`use.${use.kind}`)}</small>
        </div>
      ))}
    </Section>
  );
}
