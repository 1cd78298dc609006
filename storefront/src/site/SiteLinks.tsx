import { Link } from "react-router-dom";

import { useRestaurant, useRestaurantSlug } from "@/api/menu";
import { useSite } from "@/api/site";
import { useFormats } from "@/i18n/formats";

/** The chain's plain pages and contacts. The restaurant's phone stands in for the chain's. */
export function SiteLinks() {
  const { pages = [], phone: chainPhone, email } = useSite() ?? {};
  const ownPhone = useRestaurant()?.phone;
  const phone = chainPhone ?? ownPhone;
  const restaurant = useRestaurantSlug();
  const formats = useFormats();
  return (
    <div className="site-links">
      {pages.map(({ slug, name }) => (
        <Link key={slug} to={`${restaurant && `/${restaurant}`}/pages/${slug}`}>
          {name}
        </Link>
      ))}
      {phone && <a href={`tel:${phone}`}>{formats.phone(phone)}</a>}
      {email && <a href={`mailto:${email}`}>{email}</a>}
    </div>
  );
}
