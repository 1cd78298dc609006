import { CloseOutlined, EditOutlined } from "@ant-design/icons";
import { Button } from "antd";
import type { ReactNode } from "react";

import { Picture } from "@/shared/media/Picture";
import { Status } from "@/ui/Status";

import { useTexts } from "../texts";
import { PRESETS, type Item, type Product } from "./grid";
import { ProductMarks } from "./ProductMarks";
import { useDates } from "./useDates";

type Props = {
  item: Item;
  name: string;
  product?: Product;
  fault?: string;
  /** False for a reader, who gets no buttons. */
  handle: ReactNode;
  onEdit: () => void;
  onRemove: () => void;
};

export function Cell({ item, name, product, fault, handle, onEdit, onRemove }: Props) {
  const t = useTexts();
  const dates = useDates();
  return (
    <div className={fault ? "cell refused" : "cell"}>
      <div className="cell-view">
        <Picture id={item.image_id ?? item.video_id ?? product?.image_id} preset={PRESETS[item.size]} />
        <div className="cell-marks">
          {product ? <ProductMarks product={product} /> : <Status tone="info">{t(item.type)}</Status>}
          {dates(item).map((date) => (
            <Status key={date}>{date}</Status>
          ))}
        </div>
      </div>
      {fault && <small className="cell-fault">{fault}</small>}
      <div className="cell-bar">
        {handle}
        <span className="grow clip" title={name}>
          {name}
        </span>
      </div>
      {handle && (
        <div className="cell-actions">
          <Button
            size="small"
            icon={<EditOutlined aria-hidden />}
            aria-label={t("editNamed", { name })}
            onClick={onEdit}
          />
          <Button
            size="small"
            icon={<CloseOutlined aria-hidden />}
            aria-label={t("remove", { name })}
            onClick={onRemove}
          />
        </div>
      )}
    </div>
  );
}
