import { Link } from "react-router-dom";

import { useMe } from "@/api/me";
import { language } from "@/i18n/language";
import { DialogButton } from "@/shared/dialogs/DialogButton";
import { Facts } from "@/shared/facts/Facts";
import type { Restaurant } from "@/shared/opening/OpenDialog";
import { Section } from "@/ui/Section";

import { DetailsDialog } from "./DetailsDialog";
import { useTexts } from "./texts";
import { zoneLabel } from "@/shared/restaurants/timeZones";

export function DetailsSection({ restaurant }: { restaurant: Restaurant }) {
  const t = useTexts();
  const lang = language.useValue();
  const { isHeadOffice, may, onSite } = useMe();
  const { slug, timezone, latitude, longitude, franchisee, legal_entity: entity } = restaurant;
  const owner = isHeadOffice ? `/franchisees/${restaurant.franchisee_id}` : "/legal-entities";
  const siteLink = (
    <a href={onSite(`/${slug}`)} target="_blank">
      /{slug}
    </a>
  );
  const edit = may("restaurant.write") && restaurant.status !== "CLOSED" && (
    <DialogButton size="small" dialog={(close) => <DetailsDialog restaurant={restaurant} onClose={close} />}>
      {t("edit")}
    </DialogButton>
  );
  return (
    <Section title={t("details")} actions={edit}>
      <Facts
        facts={[
          [t("slug"), restaurant.is_public ? siteLink : `/${slug}`],
          [t("city"), restaurant.city],
          [t("address"), restaurant.address],
          [t("guestsPhone"), restaurant.phone],
          latitude !== null && longitude !== null && [t("place"), `${latitude}, ${longitude}`],
          [t("timezone"), timezone && zoneLabel(timezone, lang)],
          isHeadOffice && [t("franchisee"), franchisee],
          [t("legalEntity"), may("franchise.read") ? <Link to={owner}>{entity}</Link> : entity],
        ]}
      />
    </Section>
  );
}
