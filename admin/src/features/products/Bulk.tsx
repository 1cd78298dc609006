import { Button, Form } from "antd";
import { useRef } from "react";

import { hasCode } from "@/api/ApiError";
import { change } from "@/api/queries";
import { FormDialog } from "@/ui/FormDialog";
import { useDone } from "@/ui/useDone";

import { ChooseMany, useBadges, useCategories, useOptions, useTags } from "./choices";
import { BulkDaysAndPlaces } from "./DaysAndPlaces";
import { placeChanges } from "./placeChanges";
import { useTexts } from "./texts";
import type { Product } from "./types";

type Action = Product["status"] | "edit" | "places";
export type Bulk = { action: Action; products: Product[]; clear: () => void };
type Stale = { product_id: number; version: number };
type Lists = Record<string, number[] | undefined>;

export function BulkButtons({ onChoose }: { onChoose: (action: Action) => void }) {
  const t = useTexts();
  return (
    <>
      <Button onClick={() => onChoose("edit")}>{t("bulkEdit")}</Button>
      <Button onClick={() => onChoose("places")}>{t("whenAndWhere")}</Button>
      <Button onClick={() => onChoose("ARCHIVED")}>{t("toARCHIVED")}</Button>
      <Button onClick={() => onChoose("DRAFT")}>{t("toDrafts")}</Button>
      <Button type="primary" onClick={() => onChoose("PUBLISHED")}>
        {t("toPUBLISHED")}
      </Button>
    </>
  );
}

function ListFields() {
  const t = useTexts();
  const chosen = Form.useWatch((values: Lists) => values) ?? {};
  const kinds = [
    ["category", useCategories()],
    ["tag", useTags()],
    ["badge", useBadges()],
    ["option", useOptions()],
  ] as const;
  return kinds.map(([kind, choices]) => (
    <div key={kind} className="columns">
      {(["add", "remove"] as const).map((verb) => {
        const opposite = chosen[`${verb === "add" ? "remove" : "add"}_${kind}_ids`];
        return (
          <Form.Item key={verb} name={`${verb}_${kind}_ids`} label={t(`${verb}_${kind}_ids`)}>
            <ChooseMany choices={choices?.filter(({ value }) => !opposite?.includes(value))} />
          </Form.Item>
        );
      })}
    </div>
  ));
}

export function BulkDialog({ action, products, clear, onClose }: Bulk & { onClose: () => void }) {
  const t = useTexts();
  const sayDone = useDone();
  const n = products.length;
  const isForm = action === "edit" || action === "places";
  const versions = useRef(new Map(products.map(({ id, version }) => [id, version])));
  async function apply(lists: Lists) {
    const changes =
      action === "edit" ? lists : action === "places" ? placeChanges(lists) : { status: action };
    if (!Object.values(changes).some((value) => action === "places" || value?.length))
      throw new Error(t("nothingChosen"));
    const seen = versions.current;
    try {
      await change("edit_products", { product_ids: [...seen.keys()], versions: [...seen.values()], changes });
    } catch (refusal) {
      // The refusal names the products that have changed, so a second try is made knowing of them.
      if (hasCode(refusal, "STALE_VERSION"))
        for (const stale of refusal.details as Stale[]) seen.set(stale.product_id, stale.version);
      throw refusal;
    }
    sayDone(t("bulkDone", { n }));
    clear();
  }
  return (
    <FormDialog<Lists>
      title={t(`bulk_${action}`, { n })}
      ok={t(isForm ? "apply" : action === "DRAFT" ? "toDrafts" : `to${action}`)}
      width={isForm ? 680 : 560}
      onSubmit={apply}
      onClose={onClose}
    >
      <p className="muted">{t(`bulkLead_${action}`)}</p>
      {action === "edit" && <ListFields />}
      {action === "places" && <BulkDaysAndPlaces />}
    </FormDialog>
  );
}
