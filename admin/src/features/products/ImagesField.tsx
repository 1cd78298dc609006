import { DeleteOutlined, ExpandOutlined } from "@ant-design/icons";
import { Button, Input, Select } from "antd";
import { useState } from "react";
import { useHref } from "react-router-dom";

import { useMe } from "@/api/me";
import { IikoPicture } from "@/shared/media/IikoPicture";
import { MediaPicker } from "@/shared/media/MediaPicker";
import { Picture } from "@/shared/media/Picture";
import { Sortable } from "@/shared/sortable/Sortable";
import { AddButton } from "@/ui/AddButton";
import type { ControlProps } from "@/ui/fields";

import { ChooseOne, useVariantChoices } from "./choices";
import { useTexts } from "./texts";
import type { Image } from "./types";

const ROLES = ["MAIN", "HOVER", "GALLERY"] as const;

type Props = ControlProps<Image[]> & { productId: number };

export function ImagesField({ productId, id, value: images = [], onChange }: Props) {
  const t = useTexts();
  const mayEdit = useMe().may("catalog.write");
  const library = useHref("/media");
  const variants = useVariantChoices(productId);
  const [isPicking, setPicking] = useState(false);

  function add(ids: number[]) {
    const own = images.filter((image) => !image.variant_id);
    const lacksMain = !own.some(({ role }) => role === "MAIN");
    const added = ids
      .filter((id) => !own.some(({ media_id }) => media_id === id))
      .map((media_id, index): Image => {
        return { media_id, role: lacksMain && index === 0 ? "MAIN" : "GALLERY", variant_id: null, alt: null };
      });
    onChange?.([...images, ...added]);
  }
  /** The image that held the role gives it up. */
  function place(edited: Image, changes: Partial<Image>) {
    const next = { ...edited, ...changes };
    const isOusted = (image: Image) => image.role === next.role && image.variant_id === next.variant_id;
    onChange?.(
      images.map((image) =>
        image === edited ? next : isOusted(image) ? { ...image, role: "GALLERY" } : image,
      ),
    );
  }
  // One file may be there twice, for two variants.
  const keyOf = (image: Image) =>
    `${image.media_id}-${images.filter(({ media_id }) => media_id === image.media_id).indexOf(image)}`;

  return (
    <div id={id} className="stack">
      {images.length === 0 && <span className="muted">{t(mayEdit ? "noImagesHint" : "noImages")}</span>}
      {images.length > 0 && (
        <Sortable
          layout="grid"
          className="product-images"
          items={images}
          itemKey={keyOf}
          itemName={(image) => t("imageN", { n: images.indexOf(image) + 1 })}
          disabled={!mayEdit}
          onReorder={(order) => onChange?.(order)}
        >
          {(image, handle, index) => (
            <div role="group" aria-label={t("imageN", { n: index + 1 })} className="product-image">
              <Picture id={image.media_id} preset="card" />
              {mayEdit && (
                <div className="product-image-tools">
                  {handle}
                  <Button
                    size="small"
                    type="text"
                    href={`${library}/${image.media_id}`}
                    target="_blank"
                    icon={<ExpandOutlined aria-hidden />}
                    title={t("frameImage")}
                    aria-label={t("frameImage")}
                  />
                  <Button
                    size="small"
                    type="text"
                    icon={<DeleteOutlined aria-hidden />}
                    aria-label={t("removeImage")}
                    onClick={() => onChange?.(images.filter((other) => other !== image))}
                  />
                </div>
              )}
              <Select
                size="small"
                aria-label={t("role")}
                options={t.options(ROLES)}
                value={image.role}
                onChange={(role) => place(image, { role })}
              />
              <ChooseOne
                size="small"
                aria-label={t("variant")}
                placeholder={t("allVariants")}
                choices={variants}
                value={image.variant_id}
                onChange={(variant_id) => place(image, { variant_id })}
              />
              <Input
                size="small"
                maxLength={200}
                aria-label={t("alt")}
                placeholder={t("alt")}
                value={image.alt ?? ""}
                onChange={(event) => place(image, { alt: event.target.value })}
              />
            </div>
          )}
        </Sortable>
      )}
      {mayEdit && (
        <div>
          <AddButton type="default" label={t("addImages")} onClick={() => setPicking(true)} />
        </div>
      )}
      <IikoPicture kind="product" id={productId} hasPicture={images.length > 0} />
      {isPicking && <MediaPicker multiple preset="detail" onPick={add} onClose={() => setPicking(false)} />}
    </div>
  );
}
