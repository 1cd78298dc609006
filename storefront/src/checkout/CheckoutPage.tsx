import "./checkout.css";

import { Fragment, type MouseEvent } from "react";

import { useMenu } from "@/api/menu";
import { useTerms } from "@/api/orders";
import { useProfile } from "@/api/profile";
import { useCart } from "@/cart/useCart";
import { useCartQuote } from "@/cart/useCartQuote";
import { Blocked } from "@/guest/Blocked";
import { SignedIn } from "@/guest/SignIn";
import { useWhen } from "@/later/useWhen";
import { useAssurances } from "@/legal/useAssurances";
import { usePromotions } from "@/promo/usePromotions";
import { DeadEnd } from "@/site/DeadEnds";
import { Loaded } from "@/ui/Loaded";
import { Refusal } from "@/ui/Notice";
import { Back, Page } from "@/ui/Page";
import { useChange } from "@/wishes/useChange";
import { useCutlery } from "@/wishes/useCutlery";

import { moveOnEnter } from "./moveOnEnter";
import type { Checkout, Section } from "./Section";
import { useTexts } from "./texts";
import { useBill } from "./useBill";
import { useContact } from "./useContact";
import { useDraft } from "./useDraft";
import { useOpening } from "./useOpening";
import { usePayment } from "./usePayment";
import { usePlaceOrder } from "./usePlaceOrder";
import { useReceiving } from "./useReceiving";
import { useRepeatWarning } from "./useRepeatWarning";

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

const show = (sections: Section[]) =>
  sections.map(({ view }, place) => <Fragment key={place}>{view}</Fragment>);

function Form(loaded: Pick<Checkout, "menu" | "terms" | "profile">) {
  const t = useTexts();
  const [draft, change] = useDraft();
  const { mutateAsync, error, isPending: isPlacing } = usePlaceOrder();
  const checkout = { ...loaded, priced: useCartQuote(), draft, change, error, isPlacing };

  const receiving = useReceiving(checkout);
  const when = useWhen(checkout);
  const contact = useContact(checkout);
  const cutlery = useCutlery(checkout);
  const payment = usePayment(checkout);
  const banknote = useChange(checkout, payment.request?.payment_type_id ?? undefined);
  const panels = [
    [receiving, when],
    [contact, cutlery],
    [payment, banknote],
  ];

  const bill = useBill(checkout);
  const opening = useOpening(checkout);
  const repeatWarning = useRepeatWarning(checkout);
  const assurances = useAssurances(checkout);
  const promotions = usePromotions(checkout);
  const block: Section = { view: null, missing: loaded.profile.is_blocked ? t("blocked") : undefined };
  const summary = [bill, promotions, opening, repeatWarning, assurances];

  const sections = [block, ...panels.flat(), ...summary];
  const isMarked = sections.some((section) => section.isMarked);
  const missing = sections.find((section) => section.missing)?.missing;
  const isReady = !isPlacing && !isMarked && !missing && !sections.some((section) => section.isBlocking);

  function place({ currentTarget }: MouseEvent<HTMLButtonElement>) {
    if (!isReady || !currentTarget.form?.reportValidity()) return;
    sections.forEach((section) => section.onPlace?.());
    mutateAsync(Object.assign({}, ...sections.map((section) => section.request))).then(
      (order) => sections.forEach((section) => section.onPlaced?.(order)),
      () => "It is shown as `error`.",
    );
  }

  return (
    <Page title={t("checkout")} back={<Back to={`/${loaded.menu.restaurant.slug}/cart`}>{t("cart")}</Back>}>
      <Blocked profile={loaded.profile} />
      {/* It has no submit button, so that no keyboard's Enter or Go can place the order. */}
      <form className="columns" onSubmit={(event) => event.preventDefault()} onKeyDown={moveOnEnter}>
        <div className="stack">
          {panels.map((panel, place) => (
            <section key={place} className="panel stack">
              {show(panel)}
            </section>
          ))}
        </div>
        <section className="panel stack summary">
          <h2>{t("yourOrder")}</h2>
          {show(summary)}
          <p className="muted">{isMarked ? t("mendMarked") : missing}</p>
          <Refusal error={sections.some((section) => section.showsError) ? null : error} />
          <button type="button" className="button" disabled={!isReady} aria-busy={isPlacing} onClick={place}>
            {payment.action ?? t("placeOrder")}
          </button>
        </section>
      </form>
    </Page>
  );
}
