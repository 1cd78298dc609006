import { useState } from "react";

import type { Product, Variant } from "@/api/types";
import { Icon } from "@/ui/Icon";
import { Picture } from "@/ui/Picture";

import { Badges } from "./Badges";
import { useTexts } from "./texts";

export function Gallery({ product, variant }: { product: Product; variant: Variant }) {
  const t = useTexts();
  const [shown, setShown] = useState(0);
  const images = [...(variant.images ?? []), ...(product.images ?? [])].filter(
    ({ role }) => role !== "HOVER",
  );
  return (
    <div className="gallery">
      <div className="frame">
        {images.length > 0 ? (
          <Picture image={images[shown] ?? images[0]} preset="detail" isUrgent />
        ) : (
          <div className="no-picture">
            <Icon name="dish" />
          </div>
        )}
        <Badges product={product} />
      </div>
      {images.length > 1 && (
        <div className="thumbs">
          {images.map((image, place) => (
            <button
              key={place}
              aria-label={t("picture", { number: place + 1 })}
              aria-pressed={place === shown}
              onClick={() => setShown(place)}
            >
              <Picture image={image} preset="thumb" alt="" />
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
