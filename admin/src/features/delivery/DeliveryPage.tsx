import { useParams } from "react-router-dom";

import { eq } from "@/api/filters";
import { useMe } from "@/api/me";
import { useRow, useRows } from "@/api/queries";
import type { Restaurant } from "@/shared/opening/OpenDialog";
import { Loaded } from "@/ui/Loaded";
import { Page } from "@/ui/Page";
import { Section } from "@/ui/Section";

import { pointOf, type Fee, type Rule, type Zone } from "./delivery";
import { Fees } from "./Fees";
import { Rules } from "./Rules";
import { useTexts } from "./texts";
import { TrialForm } from "./TrialForm";
import { useTrial } from "./useTrial";
import { ZoneMap } from "./ZoneMap";
import "./delivery.css";

function Sections({ restaurant }: { restaurant: Restaurant }) {
  const t = useTexts();
  const own = { restaurant_id: eq(restaurant.id) };
  const zoneQuery = useRows<Zone>("delivery_zones", own);
  const ruleQuery = useRows<Rule>("delivery_rules", own);
  const feeQuery = useRows<Fee>("delivery_fees", own);
  const trial = useTrial(restaurant.id);
  const mayTry = useMe().may("sync.run");
  const { currency } = restaurant;
  return (
    <div className="with-aside">
      <div className="stack">
        <Loaded query={feeQuery}>
          {(fees) => fees.length > 0 && <Fees fees={fees} currency={currency} />}
        </Loaded>
        <Section title={t("zones")} lead={t("zonesLead")}>
          <Loaded query={zoneQuery}>
            {(zones) => (
              <div className="stack">
                <Loaded query={ruleQuery}>
                  {(rules) => <Rules rules={rules} zones={zones} currency={currency} />}
                </Loaded>
                {zones.length > 0 ? (
                  <ZoneMap
                    zones={zones}
                    home={pointOf(restaurant)}
                    tried={pointOf(trial.verdict)}
                    onPick={mayTry ? trial.tryPoint : undefined}
                  />
                ) : (
                  <p className="muted">{t("noZones")}</p>
                )}
              </div>
            )}
          </Loaded>
        </Section>
      </div>
      {mayTry && <TrialForm trial={trial} city={restaurant.city} currency={currency} />}
    </div>
  );
}

export default function DeliveryPage() {
  const t = useTexts();
  const id = parseInt(useParams().id ?? "") || 0;
  return (
    <Loaded query={useRow<Restaurant>("restaurants", { id: eq(id) })}>
      {(restaurant) => (
        <Page key={id} title={t("title", { name: restaurant.title })} back={`/restaurants/${id}`}>
          <Sections restaurant={restaurant} />
        </Page>
      )}
    </Loaded>
  );
}
