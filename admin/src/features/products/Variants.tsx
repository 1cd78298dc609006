import { MoreOutlined } from "@ant-design/icons";
import { Button, Dropdown } from "antd";
import { useState } from "react";

import { eq } from "@/api/filters";
import { useMe } from "@/api/me";
import { change, useRows } from "@/api/queries";
import { useFormats } from "@/i18n/formats";
import { Sortable } from "@/shared/sortable/Sortable";
import { useSavedOrder } from "@/shared/sortable/useSavedOrder";
import { useAction } from "@/ui/ActionButton";
import { AddButton } from "@/ui/AddButton";
import { Loaded } from "@/ui/Loaded";
import { Section } from "@/ui/Section";
import { Status } from "@/ui/Status";

import { Binding, DishLine, DishState } from "./Binding";
import { useVariants } from "./choices";
import { useTexts } from "./texts";
import type { Product, SoldBy, Variant, VariantDish } from "./types";
import { AddVariant, EditVariant } from "./VariantDialogs";

export function Variants({ product }: { product: Product }) {
  const t = useTexts();
  const { number } = useFormats();
  const act = useAction();
  const mayEdit = useMe().may("catalog.write");
  const variants = useVariants(product.id);
  const dishes = useRows<VariantDish>("variant_dishes", { product_id: eq(product.id) }).data;
  const [dialog, setDialog] = useState<{ kind: "add" | "edit" | "binding"; id?: number } | null>(null);
  const [ordered, saveOrder] = useSavedOrder(variants.data ?? []);

  const opened = variants.data?.find(({ id }) => id === dialog?.id);
  const close = () => setDialog(null);
  const nameOf = (variant: Variant) => variant.shown_name ?? t("variant");
  const dishesOf = (variant: Variant) => dishes?.filter(({ variant_id }) => variant_id === variant.id) ?? [];

  function describe({ unit, min, step }: SoldBy) {
    const amount = (quantity: number) => `${number(quantity)}\u00a0${t(unit)}`;
    return t("byWeight", { min: amount(min), step: amount(step) });
  }

  function reorder(order: Variant[]) {
    const fields = { variant_order: order.map(({ id }) => id) };
    void saveOrder(order, () =>
      change("save_product", { product_id: product.id, version: product.version, fields }),
    );
  }

  function menu(variant: Variant) {
    const target = { variant_id: variant.id, version: variant.product_version };
    const set = (fields: Partial<Variant>) =>
      act({ run: () => change("update_variant", { ...target, fields }), done: t("saved") });
    const remove = () =>
      act({
        run: () => change("delete_variant", target),
        confirm: {
          title: t("deleteVariant", { name: nameOf(variant) }),
          text: t("deleteVariantText"),
          ok: t("delete"),
        },
        danger: true,
      });
    return [
      { key: "edit", label: t("edit"), onClick: () => setDialog({ kind: "edit", id: variant.id }) },
      { key: "binding", label: t("binding"), onClick: () => setDialog({ kind: "binding", id: variant.id }) },
      variant.is_default
        ? null
        : { key: "default", label: t("makeDefault"), onClick: () => set({ is_default: true }) },
      {
        key: "enabled",
        label: t(variant.enabled ? "turnOff" : "turnOn"),
        onClick: () => set({ enabled: !variant.enabled }),
      },
      { type: "divider" as const },
      { key: "delete", label: t("delete"), danger: true, onClick: remove },
    ];
  }

  function row(variant: Variant, handle: React.ReactNode) {
    const [own, ...aliases] = dishesOf(variant);
    return (
      <div className="row tight product-variant">
        {handle}
        <div className="grow">
          <div className="row">
            <strong>{nameOf(variant)}</strong>
            {variant.is_default && <Status tone="info">{t("is_default")}</Status>}
            {!variant.enabled && <Status>{t("variantOff")}</Status>}
            {variant.is_splittable && <Status>{t("splittable")}</Status>}
            {aliases.length > 0 && <Status>{t("aliasCount", { n: aliases.length })}</Status>}
          </div>
          {own && <DishLine source={own} />}
          {variant.sold_by && <div className="muted">{describe(variant.sold_by)}</div>}
        </div>
        {own && <DishState source={own} />}
        {mayEdit ? (
          <Dropdown trigger={["click"]} placement="bottomRight" menu={{ items: menu(variant) }} autoFocus>
            <Button
              icon={<MoreOutlined aria-hidden />}
              aria-label={t("actionsFor", { name: nameOf(variant) })}
            />
          </Dropdown>
        ) : (
          <Button size="small" onClick={() => setDialog({ kind: "binding", id: variant.id })}>
            {t("details")}
          </Button>
        )}
      </div>
    );
  }

  return (
    <Section
      title={t("variants")}
      lead={mayEdit && t("variantsLead")}
      actions={
        mayEdit && (
          <AddButton type="default" label={t("addVariant")} onClick={() => setDialog({ kind: "add" })} />
        )
      }
    >
      <Loaded query={variants}>
        {(rows) =>
          rows.length === 0 ? (
            <span className="muted">{t("noVariants")}</span>
          ) : (
            <Sortable
              className="product-rows"
              label={t("variants")}
              items={ordered}
              itemKey={(variant) => variant.id}
              itemName={nameOf}
              disabled={!mayEdit}
              onReorder={reorder}
            >
              {row}
            </Sortable>
          )
        }
      </Loaded>
      {dialog?.kind === "add" && <AddVariant product={product} onClose={close} />}
      {dialog?.kind === "edit" && opened && <EditVariant key={opened.id} variant={opened} onClose={close} />}
      {dialog?.kind === "binding" && opened && (
        <Binding variant={opened} sources={dishesOf(opened)} onClose={close} />
      )}
    </Section>
  );
}
