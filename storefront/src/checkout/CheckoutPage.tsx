import "./checkout.css";

import { useState, type MouseEvent } from "react";

import { useMenu } from "@/api/menu";
import { useEarlierOrders, useTerms, type Terms } from "@/api/orders";
import { useProfile, useSaveProfile, type Profile } from "@/api/profile";
import { bare, useQuote } from "@/api/quote";
import type { Menu } from "@/api/types";
import { CartLines } from "@/cart/CartLines";
import { EarlierOrders } from "@/cart/EarlierOrders";
import { NotTakingOrders } from "@/cart/NotTakingOrders";
import { PriceRise, priceRise } from "@/cart/PriceRise";
import { useCart } from "@/cart/useCart";
import { NameField } from "@/guest/NameField";
import { SignedIn } from "@/guest/SignIn";
import { useFormats } from "@/i18n/formats";
import { useTexts } from "@/i18n/texts";
import { DeadEnd } from "@/site/DeadEnds";
import { Field } from "@/ui/Field";
import { Loaded } from "@/ui/Loaded";
import { Notice, Refusal } from "@/ui/Notice";
import { Back, Page } from "@/ui/Page";
import { Segments } from "@/ui/Segments";

import { AddressFields } from "./AddressFields";
import { moveOnEnter } from "./moveOnEnter";
import { useDraft } from "./useDraft";
import { usePlaceOrder } from "./usePlaceOrder";

export function CheckoutPage() {
  if (useCart().lines.length === 0) return <DeadEnd why="emptyCart" />;
  return (
    <SignedIn>
      <Prepared />
    </SignedIn>
  );
}

function Prepared() {
  const [menu, terms, profile] = [useMenu(), useTerms(), useProfile()];
  const query = {
    data: menu.data &&
      terms.data &&
      profile.data && { menu: menu.data, terms: terms.data, profile: profile.data },
    error: menu.error ?? terms.error ?? profile.error,
    refetch: () => [menu, terms, profile].forEach((part) => part.refetch()),
  };
  return <Loaded query={query}>{(props) => <Form {...props} />}</Loaded>;
}

function Form({ menu, terms, profile }: { menu: Menu; terms: Terms; profile: Profile }) {
  const t = useTexts();
  const formats = useFormats();
  const { restaurant } = menu;
  const money = (amount: number) => formats.money(amount, restaurant.currency);
  const cart = useCart();
  const { quote, isCurrent, problems, failure, refetch } = useQuote(cart.lines);
  const isAgreed = isCurrent && quote !== undefined && priceRise(cart.lines, quote) === 0;
  const earlier = useEarlierOrders(cart.key);
  const [besides, setBesides] = useState<number[]>([]);
  const [draft, change] = useDraft(profile.phone, restaurant.slug);
  const order = usePlaceOrder(change);
  const saveProfile = useSaveProfile();

  // A choice that is withdrawn meanwhile is never swapped for another without the guest.
  const [first] = useState({ service: terms.services[0], payment: terms.payment_types[0]?.id });
  const service = draft.service ?? first.service ?? terms.services[0] ?? "PICKUP";
  const payment = draft.payment ?? first.payment ?? terms.payment_types[0]?.id ?? "";
  const isServiceGone = terms.is_open && !terms.services.includes(service);
  const isPaymentGone = terms.is_open && !terms.payment_types.some(({ id }) => id === payment);
  const { address = {}, comment = "" } = draft;
  const name = draft.name?.over === profile.name ? draft.name.typed : (profile.name ?? "");
  // The cart's own order cannot be doubled, as its key is sent again.
  const underWay = earlier.data?.filter((other) => other.idempotency_key !== cart.key).map(({ id }) => id);
  const isRepeatMeant = underWay?.every((id) => besides.includes(id)) ?? false;

  const isCourier = service === "COURIER";
  const minutes = isCourier ? terms.courier_minutes : terms.pickup_minutes;
  const serviceNotes = [
    !isCourier && restaurant.address && `${restaurant.address}.`,
    minutes && t("minutes", { count: minutes }),
    isCourier && terms.courier_min_total && t("minTotal", { price: money(terms.courier_min_total) }),
  ];
  const hasFee = isCourier && !!terms.has_delivery_fee;
  const { error } = order;
  const isShownElsewhere =
    error?.isDoubtful ||
    /^(address\.|name$|comment$)/.test(error?.field ?? "") ||
    ["TOTAL_CHANGED", "INVALID_CART", "NOT_TAKING_ORDERS"].includes(error?.code ?? "");
  const isOffered = terms.is_open && !isServiceGone && !isPaymentGone;
  const isReady = isOffered && isAgreed && isRepeatMeant && !order.isPending;

  function place({ currentTarget }: MouseEvent<HTMLButtonElement>) {
    if (!isReady || !currentTarget.form?.reportValidity()) return;
    if (!profile.name) saveProfile.mutate({ name });
    order.mutate({
      restaurant: restaurant.slug,
      lines: bare(cart.lines),
      expected_total: quote.total,
      idempotency_key: cart.key,
      service,
      payment_type_id: payment,
      address: isCourier
        ? Object.fromEntries((terms.address_fields ?? []).map(({ name }) => [name, address[name] ?? ""]))
        : null,
      name,
      comment,
    });
  }

  return (
    <Page title={t("checkout")} back={<Back to={`/${restaurant.slug}/cart`}>{t("cart")}</Back>}>
      {/* It has no submit button, so that no keyboard's Enter or Go can place the order. */}
      <form className="columns" onSubmit={(event) => event.preventDefault()} onKeyDown={moveOnEnter}>
        <div className="stack">
          <section className="panel stack">
            <h2>{t("service")}</h2>
            <Segments
              label={t("service")}
              value={service}
              choices={terms.services.map((value) => ({ value, text: t(value) }))}
              onChange={(service) => change({ service })}
            />
            {isServiceGone ? (
              <Notice tone="bad">{t("serviceGone", { name: t(service) })}</Notice>
            ) : (
              <p className="muted">{serviceNotes.filter(Boolean).join(" ")}</p>
            )}
            {isCourier && !isServiceGone && (
              <AddressFields
                terms={terms}
                address={address}
                error={error}
                onChange={(address) => change({ address })}
              />
            )}
          </section>
          <section className="panel stack">
            <h2 className="row">
              {t("contact")} <small>{formats.phone(profile.phone)}</small>
            </h2>
            <NameField
              value={name}
              onChange={(typed) => change({ name: { typed, over: profile.name } })}
              error={error}
              maxLength={60}
              required
            />
            <Field
              name="comment"
              label={t("comment")}
              maxLength={500}
              value={comment}
              error={error}
              onChange={({ target }) => change({ comment: target.value })}
            />
          </section>
          <section className="panel stack">
            <h2>{t("payment")}</h2>
            <Segments
              label={t("payment")}
              value={payment}
              choices={terms.payment_types.map(({ id, name }) => ({ value: id, text: name }))}
              onChange={(payment) => change({ payment })}
            />
            {isPaymentGone && <Notice tone="bad">{t("paymentGone")}</Notice>}
          </section>
        </div>
        <section className="panel stack">
          <h2>{t("yourOrder")}</h2>
          <CartLines menu={menu} quote={quote} problems={problems} />
          <p className="row total" aria-busy={!isCurrent && !failure && problems.length === 0}>
            {t(hasFee ? "totalBeforeFee" : "total")} <b>{quote ? money(quote.total) : "—"}</b>
          </p>
          {hasFee && <Notice>{t("deliveryFee")}</Notice>}
          {(problems.length > 0 || isServiceGone || isPaymentGone) && (
            <p className="muted">{t("mendMarked")}</p>
          )}
          {quote && isCurrent && <PriceRise quote={quote} currency={restaurant.currency} />}
          {isAgreed && error?.code === "TOTAL_CHANGED" && <Notice>{t("placeAgain")}</Notice>}
          <NotTakingOrders terms={terms} />
          {!order.isPending && <EarlierOrders orders={earlier.data} />}
          {!!underWay?.length && (
            <label className="consent">
              <input
                type="checkbox"
                checked={isRepeatMeant}
                onChange={({ target }) => setBesides(target.checked ? underWay : [])}
              />
              {t("orderAsWell")}
            </label>
          )}
          <Refusal
            error={failure ?? (earlier.data ? null : earlier.error)}
            onRetry={failure ? refetch : earlier.refetch}
          />
          <Refusal error={isShownElsewhere ? null : error} />
          <button
            type="button"
            className="button"
            disabled={!isReady}
            aria-busy={order.isPending}
            onClick={place}
          >
            {t("placeOrder")}
          </button>
        </section>
      </form>
    </Page>
  );
}
