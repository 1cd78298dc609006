import { useMe } from "@/api/me";
import { change } from "@/api/queries";
import { useFormats } from "@/i18n/formats";
import { DialogButton } from "@/shared/dialogs/DialogButton";
import { FlagField } from "@/ui/fields";
import { FormDialog } from "@/ui/FormDialog";
import { NumberField } from "@/ui/NumberField";
import { Section } from "@/ui/Section";
import { Status } from "@/ui/Status";

import type { Fee } from "./delivery";
import { useTexts } from "./texts";

type Values = { price: number | null; is_for_all: boolean };

function PriceDialog({ fee, onClose }: { fee: Fee; onClose: () => void }) {
  const t = useTexts();
  const { restaurant_id, product_id, staff_price } = fee;
  const save = ({ price, is_for_all }: Values) =>
    change("set_fee_price", {
      restaurant_id,
      fee_product_id: product_id,
      price: price === null ? null : Math.round(price * 100),
      is_for_all,
    });
  return (
    <FormDialog<Values>
      title={fee.name ?? t("unlisted")}
      initial={{ price: staff_price === null ? null : staff_price / 100, is_for_all: false }}
      onSubmit={save}
      onClose={onClose}
    >
      <NumberField name="price" label={t("price")} extra={t("priceHint")} isMoney />
      <FlagField name="is_for_all" label={t("forAll")} />
    </FormDialog>
  );
}

export function Fees({ fees, currency }: { fees: Fee[]; currency: string | null }) {
  const t = useTexts();
  const { money } = useFormats();
  const mayPrice = useMe().may("restaurant.write");
  return (
    <Section title={t("fees")}>
      <ul className="delivery-list">
        {fees.map((fee) => (
          <li key={fee.product_id}>
            <div className="grow">
              <div className="row">
                <strong>{fee.name ?? t("unlisted")}</strong>
                {fee.needs_price && <Status tone="warn">{t("needsPrice")}</Status>}
              </div>
              <div className="muted">
                {fee.price_gap && !fee.needs_price ? t("staffPrice") : t.code(fee.price_gap ?? "FROM_MENU")}
              </div>
              {fee.price_gap && mayPrice && (
                <DialogButton size="small" dialog={(close) => <PriceDialog fee={fee} onClose={close} />}>
                  {t(fee.needs_price ? "enterPrice" : "changePrice")}
                </DialogButton>
              )}
            </div>
            <span className="figure nowrap">{money(fee.fee, currency)}</span>
          </li>
        ))}
      </ul>
    </Section>
  );
}
