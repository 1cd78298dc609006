import { Link } from "react-router-dom";

import { useFormats } from "@/i18n/formats";
import { Facts } from "@/shared/facts/Facts";
import type { Restaurant } from "@/shared/opening/OpenDialog";
import { ProblemList } from "@/shared/sync/ProblemList";
import { Ago } from "@/ui/Ago";
import { Section } from "@/ui/Section";

import { SyncState } from "./states";
import { useTexts } from "./texts";

export function SyncSection({ restaurant }: { restaurant: Restaurant }) {
  const t = useTexts();
  const format = useFormats();
  const { id, legal_entity_id: entityId, invalid_dishes: invalid, missing_dishes: missing } = restaurant;
  const ago = (at: string | null) => (at ? <Ago at={at} /> : t("never"));
  const dishes = (
    <>
      {format.number(restaurant.ok_dishes)}
      {!!invalid && (
        <div>
          <Link to={`/runs?restaurant=${id}&outcome=WITH_ISSUES`}>{t("faulty", { n: invalid })}</Link>
        </div>
      )}
      {!!missing && <div className="muted">{t("missing", { n: missing })}</div>}
    </>
  );
  const state = (
    <span role="status">
      <SyncState restaurant={restaurant} />
    </span>
  );
  // What is wrong with its key is wrong with it too.
  const own = `(restaurant_id.eq.${id},and(restaurant_id.is.null,legal_entity_id.eq.${entityId}))`;
  return (
    <Section title={t("sync")} actions={state}>
      <div className="stack">
        <ProblemList query={{ or: own }} />
        <Facts
          facts={[
            [t("menuSynced"), ago(restaurant.menu_synced_at)],
            [t("stopsSynced"), ago(restaurant.stop_list_synced_at)],
            [t("dishes"), dishes],
          ]}
        />
      </div>
    </Section>
  );
}
