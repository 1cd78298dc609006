import { Button, Form, Modal } from "antd";
import { useState } from "react";

import { eq } from "@/api/filters";
import { useMe } from "@/api/me";
import { change, useRow } from "@/api/queries";
import type { Row } from "@/api/types";
import { useFormats } from "@/i18n/formats";
import { useAuthorName } from "@/shared/authors/useAuthorName";
import { DishPicker, type IikoItem } from "@/shared/dishes/DishPicker";
import { useLossWarning, useUndoRebind } from "@/shared/losses/useLosses";
import { ActionButton } from "@/ui/ActionButton";
import { FormDialog } from "@/ui/FormDialog";
import { Status } from "@/ui/Status";
import { useDone } from "@/ui/useDone";

import { useTexts } from "./texts";
import { dishName, type Variant, type VariantDish } from "./types";
import { usePriceRange } from "./usePriceRange";

export function DishLine({ source }: { source: VariantDish }) {
  const t = useTexts();
  const { dish } = source;
  const format = useFormats();
  const prices = usePriceRange()(source);
  const lastPrice = dish?.price != null && t("lastPrice", { price: format.money(dish.price) });
  const parts = dish && [
    dishName(dish),
    dish.sku && t("sku", { sku: dish.sku }),
    source.min_price === null ? lastPrice : prices,
    source.missing_since && t("missingSince", { at: format.dateTime(source.missing_since) }),
  ];
  return <div className="muted">{parts?.filter(Boolean).join(" · ") ?? t("unknownDish")}</div>;
}

/** In how many active restaurants iiko has the dish in each state. */
export function DishState({ source: { ok_in, invalid_in, missing_in } }: { source: VariantDish }) {
  const t = useTexts();
  return (
    <div className="dish-state">
      {ok_in > 0 && <Status tone="good">{t("okIn", { n: ok_in })}</Status>}
      {invalid_in > 0 && <Status tone="warn">{t("invalidIn", { n: invalid_in })}</Status>}
      {missing_in > 0 && <Status tone="bad">{t("missingIn", { n: missing_in })}</Status>}
      {!ok_in && !invalid_in && !missing_in && <Status tone="bad">{t("nowhere")}</Status>}
    </div>
  );
}

type Props = { variant: Variant; sources: VariantDish[]; onClose: () => void };

/** What a variant is in iiko: its own dish and its aliases. */
export function Binding({ variant, sources: [own, ...aliases], onClose }: Props) {
  const t = useTexts();
  const format = useFormats();
  const authorName = useAuthorName();
  const sayDone = useDone();
  const warn = useLossWarning();
  const undo = useUndoRebind();
  const mayEdit = useMe().may("catalog.write");
  const then = variant.bound_snapshot;
  const [picking, setPicking] = useState<"rebind_variant" | "add_alias" | null>(null);
  const rebinding = useRow<Row<"rebindings", "id">>("rebindings", {
    variant_id: eq(variant.id),
    undone_at: "is.null",
    order: "id.desc",
  }).data;

  async function removeAlias(alias_id: number) {
    if (!warn(t("aliasRemoved"), await change("remove_alias", { alias_id }))) sayDone(t("aliasRemoved"));
  }
  const source = (row: VariantDish, action?: React.ReactNode) => (
    <li key={row.alias_id} className="row tight product-variant">
      <div className="grow">
        <DishLine source={row} />
      </div>
      <DishState source={row} />
      {action}
    </li>
  );

  return (
    <Modal
      open
      width={700}
      title={t("bindingOf", { name: variant.shown_name })}
      footer={null}
      onCancel={onClose}
    >
      <div className="stack binding">
        <div>
          <h3>{t("ownDish")}</h3>
          <ul className="product-rows">{own && source(own)}</ul>
          {variant.bound_at && (
            <small className="muted">
              {t("bound", { at: format.dateTime(variant.bound_at), by: authorName(variant.bound_by) })}
              {then && <div>{t("boundAs", { name: dishName(then), price: format.money(then.price) })}</div>}
            </small>
          )}
        </div>
        {mayEdit && (
          <div className="row">
            <Button onClick={() => setPicking("rebind_variant")}>{t("rebind_variant")}</Button>
            {rebinding && <ActionButton run={() => undo(rebinding.id)}>{t("undoRebind")}</ActionButton>}
          </div>
        )}
        <div>
          <h3>{t("aliases")}</h3>
          <p className="muted">{t("add_alias_lead")}</p>
          {aliases.length === 0 && t("noAliases")}
          {aliases.length > 0 && (
            <ul className="product-rows">
              {aliases.map((alias) =>
                source(
                  alias,
                  mayEdit && (
                    <ActionButton
                      size="small"
                      danger
                      run={() => removeAlias(alias.alias_id as number)}
                      confirm={{ title: t("removeAlias"), text: t("removeAliasText"), ok: t("remove") }}
                    >
                      {t("remove")}
                    </ActionButton>
                  ),
                ),
              )}
            </ul>
          )}
        </div>
        <div className="row between">
          <div>{mayEdit && <Button onClick={() => setPicking("add_alias")}>{t("add_alias")}</Button>}</div>
          <Button onClick={onClose}>{t("done")}</Button>
        </div>
      </div>
      {picking && (
        <FormDialog<{ dish_id: IikoItem }>
          title={t(picking)}
          width={620}
          onSubmit={({ dish_id: dish }) =>
            change(picking, { variant_id: variant.id, dish_id: dish.item_id, size_id: dish.size_id })
          }
          onClose={() => setPicking(null)}
        >
          <p className="muted">{t(`${picking}_lead`)}</p>
          <Form.Item name="dish_id" label={t("dish")} rules={[{ required: true }]}>
            <DishPicker autoFocus />
          </Form.Item>
        </FormDialog>
      )}
    </Modal>
  );
}
