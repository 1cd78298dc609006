import { ExportOutlined } from "@ant-design/icons";
import { Button } from "antd";

import { eq } from "@/api/filters";
import { useMe } from "@/api/me";
import { change, useRow } from "@/api/queries";
import { CopyButton } from "@/shared/media/CopyButton";
import { CopyReport } from "@/shared/media/CopyReport";
import { DraftButton, PublishButton } from "@/shared/opening/catalogButtons";
import type { Restaurant } from "@/shared/opening/OpenDialog";
import { OrderingSection } from "@/shared/ordering/OrderingSection";
import { TillCheck } from "@/shared/tillCheck/TillCheck";
import { ActionButton } from "@/ui/ActionButton";
import { LinkButton } from "@/ui/LinkButton";
import { Loaded } from "@/ui/Loaded";

import type { StepProps } from "./setup";
import { useTexts } from "./texts";

export function DraftStep({ setup }: StepProps) {
  const t = useTexts();
  return (
    <div className="row">
      <DraftButton restaurantId={setup.restaurant_id!} type="primary" />
      <LinkButton to="/triage">{t("oneByOne")}</LinkButton>
    </div>
  );
}

/** Photos and publishing overlap: some drafts may be ready while others have no photo. */
export function PublishStep({ setup }: StepProps) {
  const t = useTexts();
  const { may } = useMe();
  const { ready_drafts: ready, drafts_without_photo: bare } = setup;
  const isPublishing = setup.step === "PUBLISH";
  if (setup.is_copying_pictures) return <CopyReport />;
  return (
    <>
      <div>
        {isPublishing && t("ready", { n: ready })} {!!bare && t("withoutPhoto", { n: bare })}
      </div>
      <CopyReport />
      <div className="row">
        {isPublishing && <PublishButton restaurantId={setup.restaurant_id!} type="primary" />}
        <LinkButton to="/products?status=DRAFT" type={isPublishing ? "default" : "primary"}>
          {t("toProducts")}
        </LinkButton>
        {!!bare && <CopyButton />}
        {!!bare && may("settings.write") && (
          <ActionButton
            confirm={{ title: t("skipQuestion"), text: t("skipText"), ok: t("allow") }}
            run={() => change("set_setting", { key: "require_image", value: "false" })}
          >
            {t("skipPhotos")}
          </ActionButton>
        )}
      </div>
    </>
  );
}

export function CatalogStep({ setup }: StepProps) {
  const t = useTexts();
  return (
    <div>
      <LinkButton to={`/restaurants/${setup.restaurant_id}`}>{t("toRestaurant")}</LinkButton>
    </div>
  );
}

export function DoneStep({ setup, onFinish }: StepProps) {
  const t = useTexts();
  const { isHeadOffice, may, onSite } = useMe();
  return (
    <Loaded query={useRow<Restaurant>("restaurants", { id: eq(setup.restaurant_id) })}>
      {({ id, slug }) => (
        <>
          <div className="row">
            <Button
              type="primary"
              href={onSite(`/${slug}`)}
              target="_blank"
              icon={<ExportOutlined aria-hidden />}
            >
              {t("site")}
            </Button>
            {!setup.products_on_sale && may("availability.read") && (
              <LinkButton to={isHeadOffice ? "/board" : `/menu?restaurant=${id}`}>{t("whyNot")}</LinkButton>
            )}
            <Button onClick={onFinish}>{t("finish")}</Button>
          </div>
          <TillCheck restaurantId={id} />
          <OrderingSection restaurantId={id} />
        </>
      )}
    </Loaded>
  );
}
