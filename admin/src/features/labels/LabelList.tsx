import { EditOutlined, EyeOutlined } from "@ant-design/icons";
import { Button } from "antd";
import { useState, type ReactNode } from "react";

import { useMe } from "@/api/me";
import { change } from "@/api/queries";
import { ProductCount } from "@/shared/lists/ProductCount";
import { Picture } from "@/shared/media/Picture";
import { Sortable } from "@/shared/sortable/Sortable";
import { useSavedOrder } from "@/shared/sortable/useSavedOrder";
import { AddButton } from "@/ui/AddButton";
import { DeleteButton } from "@/ui/DeleteButton";
import { Status } from "@/ui/Status";

import { LabelDialog } from "./LabelDialog";
import { deleteLabel, type Label, type ListName } from "./lists";
import { useTexts } from "./texts";

type AddProps = { list: ListName; siblings: Label[]; owner?: Partial<Label> };

export function AddLabel({ list, siblings, owner }: AddProps) {
  const t = useTexts();
  const [isOpen, setOpen] = useState(false);
  const position = list === "tags" ? undefined : (siblings.at(-1)?.position ?? 0) + 1;
  if (!useMe().may("catalog.write")) return null;
  return (
    <>
      <AddButton label={t(`${list}.add`)} type={owner ? "link" : "primary"} onClick={() => setOpen(true)} />
      {isOpen && (
        <LabelDialog list={list} placement={{ ...owner, position }} onClose={() => setOpen(false)} />
      )}
    </>
  );
}

const PRODUCT_FILTERS: Partial<Record<ListName, string>> = { tags: "tag", badges: "badge" };

type Props = { list: ListName; rows: Label[]; under?: (label: Label) => ReactNode };

export function LabelList({ list, rows, under }: Props) {
  const t = useTexts();
  const mayWrite = useMe().may("catalog.write");
  const [shown, saveOrder] = useSavedOrder(rows);
  const [editedId, setEditedId] = useState<number>();
  const edited = rows.find(({ id }) => id === editedId);
  const filter = PRODUCT_FILTERS[list];
  function reorder(order: Label[]) {
    const orders = { ids: order.map(({ id }) => id), previous_ids: shown.map(({ id }) => id) };
    if (list !== "tags") void saveOrder(order, () => change(`reorder_${list}`, orders));
  }

  return (
    <>
      <Sortable
        items={shown}
        itemKey={({ id }) => id}
        itemName={({ name }) => name}
        onReorder={reorder}
        disabled={!mayWrite || list === "tags"}
        className={under ? "label-owners" : "label-rows"}
      >
        {(label, handle) => {
          const { name, product_count: n } = label;
          return (
            <>
              <div className="row tight label-row">
                {handle}
                {list === "badges" &&
                  (label.image_id ? (
                    <Picture id={label.image_id} preset="badge" size={28} />
                  ) : (
                    <span className="label-swatch" style={{ background: label.color ?? undefined }} />
                  ))}
                <span className="clip label-name">{name}</span>
                <span className="muted grow clip">{label.short_name ?? t.code(label.ui_type)}</span>
                {label.is_active === false && <Status>{t("off")}</Status>}
                {n != null && <ProductCount n={n} filter={filter && `${filter}=${label.id}`} />}
                <Button
                  type="text"
                  icon={mayWrite ? <EditOutlined aria-hidden /> : <EyeOutlined aria-hidden />}
                  aria-label={t(mayWrite ? "editNamed" : "view", { name })}
                  onClick={() => setEditedId(label.id)}
                />
                {mayWrite && (
                  <DeleteButton
                    isIcon
                    name={name}
                    consequence={n == null ? t("deleteOwner") : t("deleteUsed", { n })}
                    run={() => deleteLabel(list, label)}
                  />
                )}
              </div>
              {under?.(label)}
            </>
          );
        }}
      </Sortable>
      {edited && (
        <LabelDialog key={edited.id} list={list} label={edited} onClose={() => setEditedId(undefined)} />
      )}
    </>
  );
}
