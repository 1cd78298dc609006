import { useNavigate, useParams } from "react-router-dom";

import { change, useRow } from "@/api/queries";
import { useFormats } from "@/i18n/formats";
import { Facts } from "@/shared/facts/Facts";
import { DeleteButton } from "@/ui/DeleteButton";
import { LinkButton } from "@/ui/LinkButton";
import { Loaded, NotFound } from "@/ui/Loaded";
import { Page } from "@/ui/Page";
import { Section } from "@/ui/Section";
import { forgetUnsaved } from "@/ui/unsaved";

import { Batches } from "./Batches";
import { TillsWarning } from "./Frame";
import { PromotionStatus, type Promotion } from "./promotion";
import { PromotionForm } from "./PromotionForm";
import { useTexts } from "./texts";

export default function PromotionPage() {
  const { id = "" } = useParams();
  const isId = /^\d{1,18}$/.test(id);
  const query = useRow<Promotion>("promotions", { id: `eq.${id}` }, { enabled: isId });
  if (!isId) return <NotFound />;
  return <Loaded query={query}>{(promotion) => <Shown promotion={promotion} />}</Loaded>;
}

function Shown({ promotion }: { promotion: Promotion }) {
  const t = useTexts();
  const format = useFormats();
  const navigate = useNavigate();
  const { id, name, version, is_editable, uses } = promotion;

  async function remove() {
    await change("delete_promotion", { promotion_id: id, version });
    forgetUnsaved();
    navigate("/promotions");
  }
  return (
    <Page
      title={name}
      back="/promotions"
      badge={<PromotionStatus status={promotion.status} />}
      lead={promotion.franchisee_name ?? (!is_editable && t("headOffice"))}
      actions={
        <>
          <LinkButton to={`/promotions/try?promotion=${id}`}>{t("try")}</LinkButton>
          {is_editable && !uses && (
            <DeleteButton name={name} consequence={t("deleteText")} run={remove} done={t("deleted")} />
          )}
        </>
      }
    >
      <TillsWarning />
      <Section>
        <Facts
          facts={[
            [t("uses"), format.number(uses)],
            [t("cost"), format.money(promotion.cost)],
            [t("revenue"), format.money(promotion.revenue)],
            [t("inMenu"), t(promotion.is_in_menu ? "shownInMenu" : "shownInCart")],
          ]}
        />
      </Section>
      {promotion.needs_code && is_editable && <Batches promotion={promotion} />}
      <PromotionForm key={id} promotion={promotion} />
    </Page>
  );
}
