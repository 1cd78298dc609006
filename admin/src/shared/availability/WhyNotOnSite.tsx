import { Button } from "antd";
import { useState } from "react";
import { Link } from "react-router-dom";

import { eq } from "@/api/filters";
import { useMe } from "@/api/me";
import { useRows } from "@/api/queries";
import type { Row } from "@/api/types";
import { useFormats } from "@/i18n/formats";
import { useAuthorName } from "@/shared/authors/useAuthorName";
import { Loaded } from "@/ui/Loaded";
import { Status } from "@/ui/Status";

import "./availability.css";
import { HideProduct, ShowProduct, type Place } from "./HideProduct";
import { useTexts } from "./texts";

type Reason = Row<"why_not_on_site", "code">;
type Verdict = Row<"sale_status", never, { reasons: Reason[] }>;
type Hiding = Row<"hidings">;

const keyOf = (reason: Reason) => `${reason.code} ${reason.message} ${reason.since} ${reason.suggestion_id}`;

function Reasons({ reasons, hidings }: { reasons: Reason[]; hidings: Hiding[] }) {
  const t = useTexts();
  const format = useFormats();
  const authorName = useAuthorName();
  const { may } = useMe();
  function title(reason: Reason) {
    const hiding = reason.code === "HIDDEN_HERE" && hidings.find((row) => row.hidden_at === reason.since);
    if (!hiding) return t.code(reason.code, reason.message ?? "");
    return t(hiding.is_by_head_office ? "hiddenByHeadOffice" : "hiddenByFranchisee", {
      reason: hiding.reason,
    });
  }
  if (!reasons.length) return null;
  return (
    <ul className="sale-reasons">
      {reasons.map((reason) => (
        <li key={keyOf(reason)}>
          {title(reason)}
          <small className="muted">
            {[
              reason.since && t("since", { at: format.dateTime(reason.since) }),
              reason.until &&
                t(reason.code === "UNPLACED" ? "showsFrom" : "until", { at: format.dateTime(reason.until) }),
              reason.author && authorName(reason.author),
            ]
              .filter(Boolean)
              .join(" · ")}
            {reason.run_id && may("restaurant.read") && <Link to={`/runs/${reason.run_id}`}>{t("run")}</Link>}
          </small>
          {reason.suggestion_id &&
            (may("catalog.read") ? (
              <Link to={`/triage?suggestion=${reason.suggestion_id}`}>{t("toSuggestion")}</Link>
            ) : (
              <div>{t("suggested")}</div>
            ))}
        </li>
      ))}
    </ul>
  );
}

/** Whether each variant is on sale in a restaurant and why not, with hiding and showing. For both offices. */
export function WhyNotOnSite({ productName, ...place }: Place & { productName: string }) {
  const t = useTexts();
  const format = useFormats();
  const me = useMe();
  const [isHiding, setHiding] = useState(false);
  const args = { product_id: place.productId, restaurant_id: place.restaurantId };
  const verdicts = useRows<Verdict>("sale_status", {}, { args, poll: 15_000 });
  const hidings = useRows<Hiding>(
    "hidings",
    { product_id: eq(place.productId), restaurant_id: eq(place.restaurantId) },
    { poll: 15_000 },
  ).data;
  const hasOwn = hidings?.some((hiding) => hiding.is_by_head_office === me.isHeadOffice);

  function show(rows: Verdict[]) {
    // What holds for every variant is said once.
    const isShared = (reason: Reason) => rows.every((row) => row.reasons.map(keyOf).includes(keyOf(reason)));
    return (
      <>
        <Reasons reasons={rows[0]?.reasons.filter(isShared) ?? []} hidings={hidings ?? []} />
        {rows
          .filter((row) => row.variant_id)
          .map((row) => (
            <div key={row.variant_id} className="sale-variant">
              <div className="row tight">
                <span className="grow">{row.variant ?? t("unnamed")}</span>
                <span className="figure muted">{format.money(row.price, row.currency)}</span>
                <Status tone={row.reasons.length ? "warn" : "good"}>
                  {t(row.reasons.length ? "offSale" : "onSale")}
                </Status>
              </div>
              <Reasons reasons={row.reasons.filter((reason) => !isShared(reason))} hidings={hidings ?? []} />
            </div>
          ))}
      </>
    );
  }

  return (
    <div className="sale">
      <Loaded query={verdicts}>{show}</Loaded>
      {hidings && me.may("availability.write") && (
        <div className="row">
          {(hasOwn || (me.isHeadOffice && hidings.length > 0)) && <ShowProduct {...place} />}
          {!hasOwn && <Button onClick={() => setHiding(true)}>{t("hide")}</Button>}
        </div>
      )}
      {isHiding && <HideProduct {...place} productName={productName} onClose={() => setHiding(false)} />}
    </div>
  );
}
