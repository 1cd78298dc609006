import { Link } from "react-router-dom";

import { eq } from "@/api/filters";
import { useMe } from "@/api/me";
import { useRow } from "@/api/queries";
import { Facts } from "@/shared/facts/Facts";
import { LegalGaps } from "@/shared/legal/LegalGaps";
import { Loaded } from "@/ui/Loaded";
import { Section } from "@/ui/Section";

import { OrderingState, useOrderingFacts } from "./facts";
import { OrderingActions } from "./OrderingActions";
import { pollFor, type Ordering } from "./settings";
import { useTexts } from "./texts";

/** One restaurant's ordering, for its page. */
export function OrderingSection({ restaurantId }: { restaurantId: number }) {
  const t = useTexts();
  const facts = useOrderingFacts();
  const query = useRow<Ordering>(
    "order_settings",
    { restaurant_id: eq(restaurantId) },
    { poll: (row) => pollFor([row]) },
  );
  const links = (
    <>
      <Link to={`/restaurants/${restaurantId}/delivery`}>{t("delivery")}</Link>
      {useMe().may("orders.read") && <Link to={`/orders?restaurant=${restaurantId}`}>{t("orders")}</Link>}
    </>
  );
  return (
    <Section title={t("title")} actions={links}>
      <Loaded query={query}>
        {(ordering) => (
          <div className="stack">
            <OrderingState ordering={ordering} />
            {ordering.is_enabled && <Facts facts={facts.map(({ label, show }) => [label, show(ordering)])} />}
            <LegalGaps restaurantId={restaurantId} />
            <div className="row">
              <OrderingActions ordering={ordering} />
            </div>
          </div>
        )}
      </Loaded>
    </Section>
  );
}
