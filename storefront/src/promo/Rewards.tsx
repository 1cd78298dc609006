import "./promo.css";

import { useNavigate } from "react-router-dom";

import type { Gift, Menu } from "@/api/types";
import { useCart } from "@/cart/useCart";
import type { Priced } from "@/cart/useCartQuote";
import { useFormats } from "@/i18n/formats";

import { dishName, findDish } from "./dishes";
import { PromoCode } from "./PromoCode";
import { useTexts } from "./texts";

/** The gifts to take, what is left to the next reward, and the promo code. */
export function Rewards({ menu, priced }: { menu: Menu; priced: Priced }) {
  const t = useTexts();
  const { money } = useFormats();
  const cart = useCart();
  const navigate = useNavigate();
  const { slug, currency } = menu.restaurant;
  const { gifts = [], next_reward: next } = priced.quote ?? {};

  function take({ variant_id, product_id, product_name, variant_name }: Gift) {
    const dish = findDish(menu, variant_id);
    if (dish?.unfilled) return navigate(`/${slug}/product/${dish.product.slug}`, { state: "menu" });
    // A secret product is not in the menu.
    cart.add([
      dish?.line ?? { variant_id, product_id, product_name, variant_name, quantity: 1, options: [] },
    ]);
  }

  return (
    <>
      {[...new Map(gifts.map(({ promotion_id, name }) => [promotion_id, name]))].map(([id, name]) => (
        <div key={id} className="rewards" role="group" aria-label={name}>
          <p className="saving">{t("takeGift", { name })}</p>
          <div className="chips">
            {gifts
              .filter((gift) => gift.promotion_id === id)
              .map((gift) => (
                <button
                  key={gift.variant_id}
                  type="button"
                  className="chip"
                  disabled={!priced.isCurrent}
                  onClick={() => take(gift)}
                >
                  + {dishName(gift)}
                </button>
              ))}
          </div>
        </div>
      ))}
      {next && (
        <p className="muted">
          {t("toReward", { money: money(next.amount_left, currency), name: next.name })}
        </p>
      )}
      <PromoCode priced={priced} currency={currency} />
    </>
  );
}
