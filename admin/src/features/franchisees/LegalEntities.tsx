import { BankOutlined } from "@ant-design/icons";
import { useState } from "react";

import { eq, oneOf } from "@/api/filters";
import { useMe } from "@/api/me";
import { useRows } from "@/api/queries";
import { LegalEntityDialog, type LegalEntity } from "@/shared/franchise/LegalEntityDialog";
import { useSecrets } from "@/shared/franchise/secrets";
import { useFranchiseTexts } from "@/shared/franchise/texts";
import type { Problem } from "@/shared/sync/ProblemList";
import { AddButton } from "@/ui/AddButton";
import { Blank } from "@/ui/Blank";
import { LoadFailure, Loaded } from "@/ui/Loaded";
import { Section } from "@/ui/Section";

import { LegalEntityCard } from "./LegalEntityCard";
import { useTexts } from "./texts";
import type { Webhook } from "./WebhookRow";

export function AddEntityButton({ franchiseeId }: { franchiseeId: number }) {
  const t = useFranchiseTexts();
  const [isAdding, setAdding] = useState(false);
  if (!useMe().may("legal_entity.write")) return null;
  return (
    <>
      <AddButton label={t("addEntity")} onClick={() => setAdding(true)} />
      {isAdding && <LegalEntityDialog franchiseeId={franchiseeId} onClose={() => setAdding(false)} />}
    </>
  );
}

function Cards({ entities }: { entities: LegalEntity[] }) {
  const ids = entities.map((entity) => entity.id);
  const enabled = useMe().may("restaurant.read");
  const own = { legal_entity_id: oneOf(ids) };
  const poll = (rows?: Webhook[]) => !!rows?.some((row) => row.status === "PENDING") && 1000;
  const webhooks = useRows<Webhook>("webhooks", own, { enabled, poll });
  const problems = useRows<Problem>(
    "problems",
    { ...own, restaurant_id: "is.null" },
    { enabled, poll: 15_000 },
  );
  return (
    <>
      <LoadFailure query={webhooks.error ? webhooks : problems} />
      <Loaded query={useSecrets(ids)}>
        {(secrets) =>
          entities.map((entity) => {
            const isOwn = (row: { legal_entity_id: number | null }) => row.legal_entity_id === entity.id;
            return (
              <LegalEntityCard
                key={entity.id}
                entity={entity}
                secrets={secrets.filter(isOwn)}
                webhooks={webhooks.data?.filter(isOwn) ?? []}
                problems={problems.data?.filter(isOwn) ?? []}
              />
            );
          })
        }
      </Loaded>
    </>
  );
}

export function LegalEntities({ franchiseeId }: { franchiseeId: number }) {
  const t = useTexts();
  return (
    <Loaded query={useRows<LegalEntity>("legal_entities", { franchisee_id: eq(franchiseeId), order: "id" })}>
      {(entities) =>
        entities.length ? (
          <Cards entities={entities} />
        ) : (
          <Section>
            <Blank title={t("noEntities")} text={t("noEntitiesText")} icon={<BankOutlined />} />
          </Section>
        )
      }
    </Loaded>
  );
}
