import type { Product } from "@/api/types";
import { Picture } from "@/ui/Picture";

/** An editor may pick any colour, so it goes on a dot and never behind the text. */
export const Badges = ({ product }: { product: Product }) => (
  <ul className="badges">
    {(product.is_adults_only || product.is_alcohol) && <li>18+</li>}
    {product.badges.map(({ code, name, color, image }) => (
      <li key={code}>
        {image ? (
          <Picture image={image} preset="badge" alt="" />
        ) : (
          <i style={{ background: color ?? undefined }} />
        )}
        {name}
      </li>
    ))}
  </ul>
);
