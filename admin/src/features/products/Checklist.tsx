import { CheckCircleFilled, ExclamationCircleFilled, InfoCircleFilled } from "@ant-design/icons";
import { Link } from "react-router-dom";

import { eq } from "@/api/filters";
import { useMe } from "@/api/me";
import { useAnswer, useRow } from "@/api/queries";
import type { Row } from "@/api/types";
import { Loaded } from "@/ui/Loaded";
import { Section } from "@/ui/Section";

import { useTexts } from "./texts";
import { useCautionTexts } from "./texts/cautions";
import type { Product } from "./types";

type Blocker = { rule: string; message: string };

export function Checklist({ product }: { product: Product }) {
  const t = useTexts();
  const { may } = useMe();
  const checklist = useAnswer<"publication_checklist", Blocker[]>(
    "publication_checklist",
    { product_id: product.id },
    { poll: 15_000 },
  );
  const advice = useCautionTexts();
  const cautions = useAnswer<"publication_cautions", Blocker[]>("publication_cautions", {
    product_id: product.id,
  });
  const isHeld = product.status === "DRAFT" && !!cautions.data?.some(({ rule }) => rule !== "FREE_SIZE_OFF");
  const incident = useRow<Row<"incidents", "id">>(
    "incidents",
    { select: "id", product_id: eq(product.id), status: "eq.OPEN" },
    { enabled: product.open_incidents > 0 && may("availability.read") },
  ).data;
  // Several variants often lack the same choice.
  const distinct = (blockers: Blocker[]) => [...new Map(blockers.map((one) => [one.message, one])).values()];
  return (
    <Section title={t("checklist")}>
      <Loaded query={checklist}>
        {(blockers) => (
          <ul className="checklist">
            {blockers.length === 0 && !isHeld && !cautions.isPending && (
              <li>
                <CheckCircleFilled aria-hidden className="is-met" />
                {t(product.status === "PUBLISHED" ? "allMet" : "ready")}
              </li>
            )}
            {distinct(blockers).map(({ rule, message }) => (
              <li key={message}>
                <ExclamationCircleFilled aria-hidden />
                <div>
                  {message}
                  {may("catalog.write") && <small className="muted">{t.code(rule, "")}</small>}
                </div>
              </li>
            ))}
            {!!cautions.data?.length && (
              <li>
                <InfoCircleFilled aria-hidden />
                <div>
                  {cautions.data.map((caution) => caution.message).join(" ")}
                  {isHeld && may("catalog.write") && <small className="muted">{advice("onPurpose")}</small>}
                </div>
              </li>
            )}
            {product.open_incidents > 0 && incident && (
              <li>
                <ExclamationCircleFilled aria-hidden />
                <Link to={`/incidents?id=${incident.id}`}>
                  {t("incidents", { n: product.open_incidents })}
                </Link>
              </li>
            )}
          </ul>
        )}
      </Loaded>
    </Section>
  );
}
