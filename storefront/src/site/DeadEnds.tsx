import { Link } from "react-router-dom";

import { useRestaurantSlug } from "@/api/menu";
import { useTexts } from "@/i18n/texts";
import { Blank } from "@/ui/Page";

/** Leads back to the restaurant's menu, or to the list of restaurants if there is no such menu. */
export function DeadEnd({
  why,
  hasMenu = true,
}: {
  why: "notFound" | "emptyCart" | "preview";
  hasMenu?: boolean;
}) {
  const t = useTexts();
  const slug = useRestaurantSlug();
  const restaurant = hasMenu ? slug : "";
  return (
    <Blank title={t(why)} hint={restaurant && t(`${why}Hint`)}>
      <Link className="button" to={`/${encodeURIComponent(restaurant)}`}>
        {t(restaurant ? "toMenu" : "chooseRestaurant")}
      </Link>
    </Blank>
  );
}

export function Crash({
  hint,
  onRetry = () => location.reload(),
}: {
  hint?: string;
  onRetry?: () => unknown;
}) {
  const t = useTexts();
  return (
    <Blank title={t("crashed")} hint={hint ?? t("crashedHint")}>
      <button className="button" onClick={() => onRetry()}>
        {t("tryAgain")}
      </button>
    </Blank>
  );
}
