import "./promo.css";

import { useMutation } from "@tanstack/react-query";
import { useState } from "react";

import type { Priced } from "@/cart/useCartQuote";
import { useDraft } from "@/checkout/useDraft";
import { useFormats } from "@/i18n/formats";
import { Field } from "@/ui/Field";
import { Notice, Refusal } from "@/ui/Notice";

import { useTexts } from "./texts";

type Props = { priced: Priced; currency: string };

export function PromoCode({ priced, currency }: Props) {
  const t = useTexts();
  const { money } = useFormats();
  const [{ promoCode: code }, change] = useDraft();
  if (!code) return <Entry priced={priced} onKnown={(promoCode) => change({ promoCode })} />;

  const verdict = priced.quote?.promo_code;
  const lacking = verdict?.amount_left;
  return (
    <div className="rewards">
      {verdict?.is_applied ? (
        <p role="status">
          <span className="code-applied">{t("applied", { code })}</span>{" "}
          {verdict.needs_sign_in && <span className="muted">{t("checkedLater")}</span>}
        </p>
      ) : (
        verdict && (
          <Notice>
            {t("notApplied", { code })}{" "}
            {lacking ? t("codeLacks", { money: money(lacking, currency) }) : verdict.message}
          </Notice>
        )
      )}
      <button type="button" className="link" onClick={() => change({ promoCode: undefined })}>
        {t("dropCode")}
      </button>
    </div>
  );
}

/** A code is kept only if it exists, since each quote with an unknown one would count as a guess. */
function Entry({ priced, onKnown }: { priced: Priced; onKnown: (code: string) => void }) {
  const t = useTexts();
  const [typed, setTyped] = useState<string>();
  const { mutate, error, isPending } = useMutation({
    mutationFn: (promo_code: string) => priced.askWith({ promo_code }),
    onSuccess: ({ quote }, code) => quote?.promo_code && onKnown(code),
  });
  if (typed === undefined)
    return (
      <div className="rewards">
        <button type="button" className="link" onClick={() => setTyped("")}>
          {t("haveCode")}
        </button>
      </div>
    );

  const isReady = priced.isCurrent && !isPending && typed.trim() !== "";
  const apply = () => isReady && mutate(typed.trim());
  return (
    <>
      <div className="promo-code">
        <Field
          label={t("code")}
          name="promo_code"
          error={error}
          value={typed}
          maxLength={60}
          autoFocus
          autoComplete="off"
          autoCapitalize="characters"
          spellCheck={false}
          onChange={({ target }) => setTyped(target.value)}
          onKeyDown={(event) => {
            if (event.key !== "Enter") return;
            event.preventDefault();
            event.stopPropagation();
            apply();
          }}
        />
        <button type="button" className="button quiet" disabled={!isReady} onClick={apply}>
          {t("apply")}
        </button>
      </div>
      <Refusal error={error?.field === "promo_code" ? null : error} />
    </>
  );
}
