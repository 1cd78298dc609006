import { useRestaurant } from "@/api/menu";
import { useFormats } from "@/i18n/formats";

/** Follows any advice to ask the restaurant. An order has its own `phone`, as its restaurant may have closed. */
export function RestaurantPhone({ phone }: { phone?: string | null }) {
  const formats = useFormats();
  const current = useRestaurant();
  const number = phone === undefined ? current?.phone : phone;
  if (!number) return null;
  return (
    <a className="link phone" href={`tel:${number}`}>
      {formats.phone(number)}
    </a>
  );
}
