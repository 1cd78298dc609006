import { useId, useState } from "react";

import { useMe } from "@/api/me";
import { change } from "@/api/queries";
import { DishPicker, type IikoItem } from "@/shared/dishes/DishPicker";
import { ActionButton } from "@/ui/ActionButton";

import { Comparison, type Rival } from "./Comparison";
import { useKinds } from "./kinds";
import { useTexts } from "./texts";
import type { Incident } from "./types";

/** The dish as iiko last had it, beside its candidates and any other picked by hand. */
export function Replacement({ incident }: { incident: Incident }) {
  const t = useTexts();
  const kinds = useKinds();
  const pickerId = useId();
  const mayEdit = useMe().may("catalog.write");
  const [picked, setPicked] = useState<IikoItem | null>(null);
  const { variant_id, option_id, details } = incident;

  function rebind(id: string, size_id?: string | null) {
    return variant_id
      ? change("rebind_variant", { variant_id, dish_id: id, size_id })
      : change("rebind_option", {
          option_id: option_id!,
          old_modifier_id: incident.item_id,
          modifier_id: id,
        });
  }
  const button = (label: "rebind" | "confirm", isFirst: boolean, id: string, size?: string | null) =>
    mayEdit && (
      <ActionButton type={isFirst ? "primary" : "default"} run={() => rebind(id, size)} done={t("rebound")}>
        {t(label)}
      </ActionButton>
    );
  const rivals: Rival[] = details.candidates.map((item) => ({
    item,
    title: t(item.stands_in ? "standsIn" : "candidate"),
    note: kinds.code(item.reason),
    action: button(
      item.stands_in ? "confirm" : "rebind",
      !picked && (item.stands_in ?? details.candidates.length === 1),
      (item.dish_id ?? item.modifier_id)!,
      item.size_id,
    ),
  }));
  if (picked) {
    rivals.unshift({
      item: picked,
      title: t("picked"),
      action: button("rebind", true, picked.item_id, picked.size_id),
    });
  }

  return (
    <section>
      <h2>{t("inIiko")}</h2>
      <Comparison old={incident.item ?? details} rivals={rivals} />
      {mayEdit && (
        <div>
          <label htmlFor={pickerId}>{t(variant_id ? "pickDish" : "pickModifier")}</label>
          <DishPicker
            id={pickerId}
            role={variant_id ? "DISH" : "MODIFIER"}
            value={picked}
            onChange={setPicked}
          />
          <small className="muted">{t("rebindHint")}</small>
        </div>
      )}
    </section>
  );
}
