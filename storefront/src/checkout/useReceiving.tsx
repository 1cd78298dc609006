import { useEffect } from "react";

import { useSaveAddress } from "@/api/addresses";
import { useRestaurant } from "@/api/menu";
import { inFormat, lineOf } from "@/place/address";
import { AddressForm } from "@/place/AddressForm";
import { Elsewhere, isOutsideZone } from "@/place/Elsewhere";
import { PickupPlace } from "@/place/PickupPlace";
import { changeDestination, useDestination } from "@/place/useDestination";
import { Notice } from "@/ui/Notice";
import { Segments } from "@/ui/Segments";

import type { Checkout, Section } from "./Section";
import { useTexts } from "./texts";

/** Pickup or courier, and the address. */
export function useReceiving({ terms, priced, draft, change, error }: Checkout): Section {
  const t = useTexts();
  const city = useRestaurant()?.city;
  const save = useSaveAddress();
  const { service: chosen, address = {} } = useDestination();
  const [first] = terms.services;
  // A choice that is withdrawn meanwhile is never swapped for another without the guest.
  useEffect(() => void (!chosen && first && changeDestination({ service: first })), [chosen, first]);
  const service = chosen ?? first ?? "PICKUP";
  const isGone = terms.is_open && !terms.services.includes(service);
  const isCourier = service === "COURIER";
  const fields = terms.address_fields ?? [];
  const hasHouse = lineOf(address) !== "";
  const { keepsAddress = true } = draft;
  const minutes = isCourier
    ? !isOutsideZone(priced) && (priced.quote?.delivery?.minutes ?? terms.courier_minutes)
    : terms.pickup_minutes;
  return {
    request: { service, address: isCourier ? inFormat(address, fields) : null },
    isMarked: isGone || isOutsideZone(priced),
    missing: isCourier && !hasHouse ? t("giveAddress") : undefined,
    showsError: error?.field?.startsWith("address."),
    // The order has the city and the street as iiko spells them.
    onPlaced: (order) =>
      void (isCourier && keepsAddress && save.mutate({ address: { ...address, ...order.address } })),
    view: (
      <>
        <h2>{t("service")}</h2>
        <Segments
          label={t("service")}
          value={service}
          choices={terms.services.map((value) => ({
            value,
            text: t(value),
            note:
              value === service && minutes && !priced.conditions.due_at
                ? t("aboutMinutes", { count: minutes })
                : undefined,
          }))}
          onChange={(service) => changeDestination({ service })}
        />
        {isGone ? (
          <Notice tone="bad">{t("serviceGone", { name: t(service) })}</Notice>
        ) : isCourier ? (
          <>
            <AddressForm
              fields={fields}
              address={address}
              city={city}
              error={error}
              onChange={(address) => changeDestination({ address })}
            />
            <Elsewhere priced={priced} page="/checkout" />
            {hasHouse && (
              <label className="consent">
                <input
                  type="checkbox"
                  checked={keepsAddress}
                  onChange={({ target }) => change({ keepsAddress: target.checked })}
                />
                {t("keepAddress")}
              </label>
            )}
          </>
        ) : (
          <PickupPlace />
        )}
      </>
    ),
  };
}
