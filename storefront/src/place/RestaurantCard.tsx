import type { MouseEvent } from "react";
import { Link } from "react-router-dom";

import type { ListedRestaurant } from "@/api/types";
import { Icon } from "@/ui/Icon";

type Props = { restaurant: ListedRestaurant; note?: string; onChoose: () => void };

export function RestaurantCard({ restaurant: { slug, name, address }, note, onChoose }: Props) {
  function choose(event: MouseEvent) {
    // In a new tab it is a plain link to the menu.
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    onChoose();
  }
  return (
    <li>
      <Link className="panel" to={`/${slug}`} onClick={choose}>
        <h3>
          {name} {note && <small>{note}</small>}
        </h3>
        <span className="muted">{address}</span>
        <Icon name="forward" />
      </Link>
    </li>
  );
}
