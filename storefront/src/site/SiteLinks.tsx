import { Link } from "react-router-dom";

import { useRestaurantSlug } from "@/api/menu";
import { useSite } from "@/api/site";
import { useFormats } from "@/i18n/formats";

/** The chain's plain pages and contacts. */
export function SiteLinks() {
  const { pages = [], phone, email } = useSite() ?? {};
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
