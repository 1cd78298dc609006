import { useState } from "react";

import { useFormats } from "@/i18n/formats";
import { Notice } from "@/ui/Notice";
import { Segments } from "@/ui/Segments";

import { AddressFields } from "./AddressFields";
import type { Checkout, Section } from "./Section";
import { useTexts } from "./texts";

/** Pickup or courier, and the address. */
export function useReceiving({ menu: { restaurant }, terms, draft, change, error }: Checkout): Section {
  const t = useTexts();
  const { money } = useFormats();
  // A choice that is withdrawn meanwhile is never swapped for another without the guest.
  const [first] = useState(terms.services[0]);
  const service = draft.service ?? first ?? terms.services[0] ?? "PICKUP";
  const isGone = terms.is_open && !terms.services.includes(service);
  const isCourier = service === "COURIER";
  const { address = {} } = draft;
  const minutes = isCourier ? terms.courier_minutes : terms.pickup_minutes;
  const notes = [
    !isCourier && restaurant.address && `${restaurant.address}.`,
    minutes && t("minutes", { count: minutes }),
    isCourier &&
      terms.courier_min_total &&
      t("minTotal", { price: money(terms.courier_min_total, restaurant.currency) }),
  ];
  return {
    request: {
      service,
      address: isCourier
        ? Object.fromEntries((terms.address_fields ?? []).map(({ name }) => [name, address[name] ?? ""]))
        : null,
    },
    isMarked: isGone,
    showsError: error?.field?.startsWith("address."),
    view: (
      <section className="panel stack">
        <h2>{t("service")}</h2>
        <Segments
          label={t("service")}
          value={service}
          choices={terms.services.map((value) => ({ value, text: t(value) }))}
          onChange={(service) => change({ service })}
        />
        {isGone ? (
          <Notice tone="bad">{t("serviceGone", { name: t(service) })}</Notice>
        ) : (
          <p className="muted">{notes.filter(Boolean).join(" ")}</p>
        )}
        {isCourier && !isGone && (
          <AddressFields
            terms={terms}
            address={address}
            error={error}
            onChange={(address) => change({ address })}
          />
        )}
      </section>
    ),
  };
}
