import { AppstoreOutlined } from "@ant-design/icons";
import { useState, type ReactNode } from "react";

import { Sortable } from "@/shared/sortable/Sortable";
import { AddButton } from "@/ui/AddButton";
import { Blank } from "@/ui/Blank";
import type { ControlProps } from "@/ui/fields";
import { Loaded } from "@/ui/Loaded";
import { Section } from "@/ui/Section";

import { useTexts } from "../texts";
import { Cell } from "./Cell";
import { newItem, useProducts, type Item } from "./grid";
import { ItemDialog, type Fault } from "./ItemDialog";
import { ProductPicker } from "./ProductPicker";

type Props = ControlProps<Item[]> & {
  readOnly: boolean;
  fault?: Fault; /** Goes in the side column. */
  children: ReactNode;
};

/** A form control for a grid's items. */
export function Cells({ value: items = [], onChange, readOnly, fault, children }: Props) {
  const t = useTexts();
  const { query, productOf, nameOf } = useProducts();
  const [edited, setEdited] = useState<Item | null>(null);
  const [isPicking, setPicking] = useState(false);
  const isListed = ({ id }: Item) => items.some((item) => item.id === id);
  const faultOf = ({ id }: Item) => (fault?.id === id ? fault : undefined);
  const put = (done: Item) =>
    onChange?.(isListed(done) ? items.map((item) => (item.id === done.id ? done : item)) : [...items, done]);

  const adders = (["product", "card", "banner", "video"] as const).map((type) => (
    <AddButton
      type="default"
      label={t(type)}
      key={type}
      onClick={() => (type === "product" ? setPicking(true) : setEdited(newItem(type)))}
    />
  ));
  return (
    <div className="with-aside">
      <Section title={t("items")} lead={!readOnly && items.length > 1 && t("itemsLead")}>
        {!items.length && <Blank title={t("noItems")} text={t("noItemsText")} icon={<AppstoreOutlined />} />}
        <Loaded query={query}>
          {() => (
            <div className="cells-frame">
              <Sortable
                layout="mosaic"
                className="cells"
                label={t("items")}
                items={items}
                itemKey={({ id }) => id}
                itemName={nameOf}
                itemClassName={({ size }) => `size-${size}`}
                disabled={readOnly}
                onReorder={(order) => onChange?.(order)}
              >
                {(item, handle) => (
                  <Cell
                    {...{ item, handle }}
                    name={nameOf(item)}
                    product={productOf(item)}
                    fault={faultOf(item)?.message}
                    onEdit={() => setEdited(item)}
                    onRemove={() => onChange?.(items.filter((other) => other !== item))}
                  />
                )}
              </Sortable>
            </div>
          )}
        </Loaded>
      </Section>
      <div className="stack cells-aside">
        {!readOnly && (
          <Section title={t("add")}>
            <div className="cell-adders" role="group" aria-label={t("add")}>
              {adders}
            </div>
          </Section>
        )}
        {children}
      </div>
      {edited && (
        <ItemDialog
          item={edited}
          title={isListed(edited) ? nameOf(edited) : t(`add.${edited.type}`)}
          fault={faultOf(edited)}
          onDone={put}
          onClose={() => setEdited(null)}
        />
      )}
      {isPicking && (
        <ProductPicker
          items={items}
          onPick={(ids) =>
            onChange?.([...items, ...ids.map((product_id) => ({ ...newItem("product"), product_id }))])
          }
          onClose={() => setPicking(false)}
        />
      )}
    </div>
  );
}
