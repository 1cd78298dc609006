import { useMemo } from "react";

import { useAnswer } from "@/api/queries";
import type { Row } from "@/api/types";
import { useFormats } from "@/i18n/formats";
import type { Hours } from "@/shared/hours/hours";
import { Status, type Tone } from "@/ui/Status";

import { useTexts } from "./texts";

export const KINDS = ["PERCENT", "AMOUNT", "NTH_ITEM", "GIFT", "FREE_DELIVERY", "SET"] as const;
export type Kind = (typeof KINDS)[number];

export type Choice = { variant_id: number; surcharge: number };
export type Slot = { name: string; quantity: number; choices: Choice[] };

export type Promotion = Row<
  "promotions",
  "id" | "version" | "name" | "status",
  { kind: Kind; slots: Slot[] | null; hours: Hours }
>;

type Named = { id: number; name: string };
type Subjects = {
  products: (Named & { variants: { id: number; name: string | null }[] })[];
  categories: Named[];
  tags: Named[];
  cities: string[];
};

/** What a promotion may name, as options of a choice. */
export function useSubjects() {
  const subjects = useAnswer<"promotion_subjects", Subjects>("promotion_subjects", {}).data;
  return useMemo(() => {
    const options = (rows?: Named[]) => rows?.map(({ id, name }) => ({ value: id, label: name }));
    return {
      product_ids: options(subjects?.products),
      category_ids: options(subjects?.categories),
      tag_ids: options(subjects?.tags),
      variant_ids: subjects?.products.flatMap((product) =>
        product.variants.map(({ id, name }) => ({
          value: id,
          label: name && name !== product.name ? `${product.name}, ${name}` : product.name,
        })),
      ),
      cities: subjects?.cities.map((city) => ({ value: city, label: city })),
    };
  }, [subjects]);
}

const TONES: Record<string, Tone> = { LIVE: "good", SCHEDULED: "info", BUDGET_LOW: "warn", USED_UP: "warn" };

export function PromotionStatus({ status }: { status: string }) {
  return <Status tone={TONES[status]}>{useTexts().code(status)}</Status>;
}

/** Gives what a promotion offers, in a few words. */
export function useGist() {
  const t = useTexts();
  const format = useFormats();
  return ({ kind, percent, amount, price, nth, min_total, needs_code, code }: Promotion) =>
    [
      t(`gist_${kind}`, { percent, nth, money: format.money(amount ?? price) }),
      !!min_total && t("fromTotal", { money: format.money(min_total) }),
      needs_code && (code ? t("byCode", { code }) : t("byOwnCodes")),
    ]
      .filter(Boolean)
      .join(" · ");
}
