import { useNavigate } from "react-router-dom";

import { useMenu } from "@/api/menu";
import { useEarlierOrders, useTerms } from "@/api/orders";
import { When } from "@/later/When";
import { Elsewhere, isOutsideZone } from "@/place/Elsewhere";
import { Rewards } from "@/promo/Rewards";
import { DeadEnd } from "@/site/DeadEnds";
import { Loaded } from "@/ui/Loaded";
import { Refusal } from "@/ui/Notice";
import { Back, Page } from "@/ui/Page";

import { CartLines } from "./CartLines";
import { EarlierOrders } from "./EarlierOrders";
import { NotTakingOrders } from "./NotTakingOrders";
import { PriceRise } from "./PriceRise";
import { useTexts } from "./texts";
import { Totals } from "./Totals";
import { useCart } from "./useCart";
import { useCartQuote } from "./useCartQuote";

export function CartPage() {
  const t = useTexts();
  const navigate = useNavigate();
  const menuQuery = useMenu();
  const terms = useTerms().data;
  const { key, lines } = useCart();
  const earlier = useEarlierOrders(key).data;
  const priced = useCartQuote();
  const { quote, isCurrent, problems, failure, refetch } = priced;
  if (lines.length === 0) return <DeadEnd why="emptyCart" />;
  return (
    <Loaded query={menuQuery}>
      {(menu) => (
        <Page title={t("cart")} back={<Back to={`/${menu.restaurant.slug}`}>{t("menu")}</Back>}>
          <div className="columns">
            <div className="panel">
              <CartLines menu={menu} quote={quote} problems={problems} />
            </div>
            <div className="panel stack">
              <Elsewhere priced={priced} page="/cart" />
              <Totals priced={priced} currency={menu.restaurant.currency} />
              {problems.length > 0 && <p className="muted">{t("mendMarked")}</p>}
              {quote && isCurrent && <PriceRise quote={quote} currency={menu.restaurant.currency} />}
              <Rewards menu={menu} priced={priced} />
              <EarlierOrders orders={earlier} />
              <Refusal error={isOutsideZone(priced) ? null : failure} onRetry={refetch} />
              <NotTakingOrders terms={terms} />
              {terms?.is_open === false && terms.preorder_services.length > 0 && (
                <p className="muted">{t("orderAhead")}</p>
              )}
              <When terms={terms} />
              <button
                className="button"
                disabled={!isCurrent || terms?.is_open === false}
                onClick={() => navigate(`/${menu.restaurant.slug}/checkout`)}
              >
                {t("toCheckout")}
              </button>
            </div>
          </div>
        </Page>
      )}
    </Loaded>
  );
}
