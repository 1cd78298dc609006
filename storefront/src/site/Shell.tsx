import "./site.css";

import { useEffect, type ReactNode } from "react";
import { Link } from "react-router-dom";

import { useRestaurant, useRestaurantSlug } from "@/api/menu";
import { useIsSignedIn } from "@/api/session";
import { useSite } from "@/api/site";
import { useCart } from "@/cart/useCart";
import { language } from "@/i18n/language";
import { useTexts } from "@/i18n/texts";
import { LegalFooter } from "@/legal/LegalFooter";
import { PlaceLink } from "@/place/PlaceLink";
import { Icon } from "@/ui/Icon";

import { Logo } from "./Logo";
import { SiteLinks } from "./SiteLinks";
import { useCurrentSlug } from "./useCurrentSlug";
import { useSiteColors } from "./useSiteColors";

export function Shell({ children }: { children: ReactNode }) {
  const t = useTexts();
  const lang = language.useValue();
  const slug = useRestaurantSlug();
  const restaurant = useRestaurant();
  const isSignedIn = useIsSignedIn();
  const count = useCart().lines.reduce((sum, line) => sum + (line.unit ? 1 : line.quantity), 0);
  const name = useSite()?.name;
  useCurrentSlug();
  useSiteColors();
  useEffect(() => void (document.documentElement.lang = lang), [lang]);
  return (
    <>
      <header className="header">
        <div className="container">
          <Link className="brand" to={`/${restaurant?.slug ?? ""}`} aria-label={name ?? t("home")}>
            <Logo preset="thumb" size={32} />
            <span className={restaurant && "wide-only"}>{name}</span>
          </Link>
          {restaurant && <PlaceLink restaurant={restaurant} />}
          <button
            className="round"
            aria-label={t("otherLanguage")}
            onClick={() => language.set(lang === "en" ? "ru" : "en")}
          >
            {t("otherLanguageShort")}
          </button>
          {restaurant && (
            <>
              <Link
                className="round"
                to={`/${slug}/account`}
                aria-label={t(isSignedIn ? "account" : "signIn")}
              >
                <Icon name="person" />
              </Link>
              <Link
                className={`round to-cart ${count ? "full" : ""}`}
                to={`/${slug}/cart`}
                aria-label={t("cartOf", { count })}
              >
                <Icon name="bag" />
                <span className="wide-only">{t("cart")}</span> {count > 0 && <b key={count}>{count}</b>}
              </Link>
            </>
          )}
        </div>
      </header>
      <main className="container">{children}</main>
      <footer className="container muted">
        <SiteLinks />
        <LegalFooter />
      </footer>
    </>
  );
}
