import { useMe } from "@/api/me";
import { DialogButton } from "@/shared/dialogs/DialogButton";
import { Facts } from "@/shared/facts/Facts";
import { LegalEntityDialog, type LegalEntity } from "@/shared/franchise/LegalEntityDialog";
import { SecretRow } from "@/shared/franchise/SecretRow";
import type { Secret, Service } from "@/shared/franchise/secrets";
import { useFranchiseTexts } from "@/shared/franchise/texts";
import type { Problem } from "@/shared/sync/ProblemList";
import { Section } from "@/ui/Section";

import { ConnectionRow } from "./ConnectionRow";
import { ReceiptsRow } from "./ReceiptsRow";
import { WebhookRow, type Webhook } from "./WebhookRow";

type Props = { entity: LegalEntity; secrets: Secret[]; webhooks: Webhook[]; problems: Problem[] };

export function LegalEntityCard({ entity, secrets, webhooks, problems }: Props) {
  const t = useFranchiseTexts();
  const keyOf = (service: Service) => ({
    entityId: entity.id,
    service,
    secret: secrets.find((row) => row.service === service),
  });
  const iiko = keyOf("IIKO");
  const edit = useMe().may("legal_entity.write") && (
    <DialogButton
      dialog={(close) => (
        <LegalEntityDialog franchiseeId={entity.franchisee_id} entity={entity} onClose={close} />
      )}
    >
      {t("edit")}
    </DialogButton>
  );
  return (
    <Section title={entity.name} actions={edit}>
      <div className="stack">
        <Facts
          facts={[
            [t("inn"), entity.inn],
            [t("kpp"), entity.kpp],
            [t("ogrn"), entity.ogrn],
            [t("legalAddress"), entity.legal_address],
          ]}
        />
        <div className="services">
          <SecretRow {...iiko} isRemovable={!!entity.is_key_removable} isNext={!iiko.secret} />
          {iiko.secret && (
            // The key's own row has told of its test already.
            <ConnectionRow
              entity={entity}
              problems={problems.filter((row) => row.code !== iiko.secret?.test_error_code)}
            />
          )}
          {webhooks.length > 0 && <WebhookRow entityId={entity.id} webhooks={webhooks} />}
          <SecretRow {...keyOf("YOOKASSA")} isRemovable />
          {keyOf("YOOKASSA").secret && <ReceiptsRow entityId={entity.id} />}
          <SecretRow {...keyOf("OFD")} isRemovable />
        </div>
      </div>
    </Section>
  );
}
