import { Checkbox, Modal } from "antd";
import { useState } from "react";

import { matches } from "@/api/filters";
import { usePage } from "@/api/queries";
import { usePickerSearch } from "@/shared/lists/usePickerSearch";
import { Picture } from "@/shared/media/Picture";
import { NothingFound } from "@/ui/Blank";
import { SearchInput } from "@/ui/Filters";
import { Loaded } from "@/ui/Loaded";
import { Status } from "@/ui/Status";

import { useTexts } from "../texts";
import type { Item, Product } from "./grid";
import { ProductMarks } from "./ProductMarks";

type Props = { items: Item[]; onPick: (ids: number[]) => void; onClose: () => void };

const PAGE_SIZE = 10;

export function ProductPicker({ items, onPick, onClose }: Props) {
  const t = useTexts();
  const { text, search, range, pager } = usePickerSearch(PAGE_SIZE);
  const [chosen, setChosen] = useState<number[]>([]);
  const listing = usePage<Product>("grid_products", {
    or: matches(text, "name"),
    status: "neq.ARCHIVED",
    order: "name,id",
    ...range,
  });
  const toggle = (id: number) =>
    setChosen(chosen.includes(id) ? chosen.filter((other) => other !== id) : [...chosen, id]);
  return (
    <Modal
      open
      width={580}
      title={t("add.product")}
      okText={chosen.length ? t("addSome", { n: chosen.length }) : t("add")}
      okButtonProps={{ disabled: !chosen.length }}
      cancelText={t("cancel")}
      onOk={() => {
        onPick(chosen);
        onClose();
      }}
      onCancel={onClose}
    >
      <div className="stack">
        <div className="row">
          <SearchInput label={t("searchProducts")} value={text} onChange={search} />
        </div>
        <Loaded query={listing}>
          {({ rows, total }) => (
            <>
              <div aria-busy={listing.isPlaceholderData}>
                {!total && <NothingFound />}
                {rows.map((product) => (
                  <Checkbox
                    key={product.id}
                    className="product-choice"
                    checked={chosen.includes(product.id)}
                    onChange={() => toggle(product.id)}
                  >
                    <Picture id={product.image_id} size={36} />
                    <span className="grow clip">{product.name}</span>
                    <ProductMarks product={product} />
                    {items.some(({ product_id }) => product_id === product.id) && (
                      <Status>{t("alreadyHere")}</Status>
                    )}
                  </Checkbox>
                ))}
              </div>
              {pager(total)}
            </>
          )}
        </Loaded>
      </div>
    </Modal>
  );
}
