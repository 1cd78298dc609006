import { Button } from "antd";
import { useState } from "react";
import { Link } from "react-router-dom";

import { eq } from "@/api/filters";
import { useMe } from "@/api/me";
import { useRows } from "@/api/queries";
import { DialogButton } from "@/shared/dialogs/DialogButton";
import { FranchiseeDialog } from "@/shared/franchise/FranchiseeDialog";
import { LegalEntityDialog } from "@/shared/franchise/LegalEntityDialog";
import { SecretRow } from "@/shared/franchise/SecretRow";
import { useSecrets } from "@/shared/franchise/secrets";
import { useFranchiseTexts } from "@/shared/franchise/texts";
import { OpenDialog, type Restaurant } from "@/shared/opening/OpenDialog";
import { RefreshButton } from "@/shared/opening/RefreshButton";
import { useOpeningTexts } from "@/shared/opening/texts";
import { LinkButton } from "@/ui/LinkButton";
import { ProblemList } from "@/shared/sync/ProblemList";
import { Loaded } from "@/ui/Loaded";

import type { StepProps } from "./setup";
import { useTexts } from "./texts";

export function FranchiseeStep() {
  const t = useFranchiseTexts();
  return (
    <div>
      <DialogButton type="primary" dialog={(close) => <FranchiseeDialog onClose={close} />}>
        {t("addFranchisee")}
      </DialogButton>
    </div>
  );
}

export function LegalEntityStep({ setup }: StepProps) {
  const t = useFranchiseTexts();
  return (
    <div>
      <DialogButton
        type="primary"
        dialog={(close) => <LegalEntityDialog franchiseeId={setup.franchisee_id!} onClose={close} />}
      >
        {t("addEntity")}
      </DialogButton>
    </div>
  );
}

function KeyRow({ entityId, isNext }: { entityId: number; isNext?: boolean }) {
  return (
    <Loaded query={useSecrets([entityId])}>
      {(secrets) => (
        <SecretRow
          entityId={entityId}
          service="IIKO"
          secret={secrets.find((row) => row.service === "IIKO")}
          isNext={isNext}
        />
      )}
    </Loaded>
  );
}

export function KeyStep({ setup }: StepProps) {
  return <KeyRow entityId={setup.legal_entity_id!} isNext />;
}

export function RestaurantsStep({ setup }: StepProps) {
  return (
    <>
      <ProblemList query={{ legal_entity_id: eq(setup.legal_entity_id) }} poll={2000} />
      <div>
        <RefreshButton entityId={setup.legal_entity_id!} />
      </div>
    </>
  );
}

export function OpenStep({ setup }: StepProps) {
  const t = useTexts();
  const opening = useOpeningTexts();
  const franchise = useFranchiseTexts();
  const mayReplaceKey = useMe().may("secrets.write");
  const [chosen, setChosen] = useState<Restaurant | null>(null);
  const query = { legal_entity_id: eq(setup.legal_entity_id), status: "neq.CLOSED", order: "id", limit: 5 };
  return (
    <>
      <Loaded query={useRows<Restaurant>("restaurants", query)}>
        {(restaurants) =>
          restaurants.map((restaurant) => (
            <div key={restaurant.id} className="row tight" role="group" aria-label={restaurant.title}>
              <div className="grow">
                <strong>{restaurant.title}</strong>
                <div className="muted">{restaurant.address}</div>
              </div>
              <Button type="primary" onClick={() => setChosen(restaurant)}>
                {opening("open")}
              </Button>
            </div>
          ))
        }
      </Loaded>
      <Link to="/restaurants">{t("allRestaurants")}</Link>
      {mayReplaceKey && (
        <details>
          <summary>{franchise("notYours")}</summary>
          <KeyRow entityId={setup.legal_entity_id!} />
        </details>
      )}
      {chosen && <OpenDialog restaurant={chosen} onClose={() => setChosen(null)} />}
    </>
  );
}

export function ImportStep({ setup }: StepProps) {
  const t = useTexts();
  return (
    <>
      <ProblemList query={{ legal_entity_id: eq(setup.legal_entity_id) }} hasSubjects poll={2000} />
      <div>
        <LinkButton to={`/restaurants/${setup.restaurant_id}`}>{t("toRestaurant")}</LinkButton>
      </div>
    </>
  );
}
