import { useNavigate } from "react-router-dom";

import { useMenu } from "@/api/menu";
import { useEarlierOrders, useTerms } from "@/api/orders";
import { useQuote } from "@/api/quote";
import { useFormats } from "@/i18n/formats";
import { useTexts } from "@/i18n/texts";
import { DeadEnd } from "@/site/DeadEnds";
import { Loaded } from "@/ui/Loaded";
import { Refusal } from "@/ui/Notice";
import { Back, Page } from "@/ui/Page";

import { CartLines } from "./CartLines";
import { EarlierOrders } from "./EarlierOrders";
import { NotTakingOrders } from "./NotTakingOrders";
import { PriceRise } from "./PriceRise";
import { useCart } from "./useCart";

export function CartPage() {
  const t = useTexts();
  const { money } = useFormats();
  const navigate = useNavigate();
  const menuQuery = useMenu();
  const terms = useTerms().data;
  const { key, lines } = useCart();
  const earlier = useEarlierOrders(key).data;
  const { quote, isCurrent, problems, failure, refetch } = useQuote(lines);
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
              <p className="row total" aria-busy={!isCurrent && !failure && problems.length === 0}>
                {t("total")} <b>{quote ? money(quote.total, menu.restaurant.currency) : "—"}</b>
              </p>
              {problems.length > 0 && <p className="muted">{t("mendMarked")}</p>}
              {quote && isCurrent && <PriceRise quote={quote} currency={menu.restaurant.currency} />}
              <EarlierOrders orders={earlier} />
              <Refusal error={failure} onRetry={refetch} />
              <NotTakingOrders terms={terms} />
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
