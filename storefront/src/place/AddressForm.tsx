import "./place.css";

import { useState } from "react";

import type { ApiError } from "@/api/http";
import { useStreets } from "@/api/orders";
import type { Address, AddressField } from "@/api/types";
import { useSettled } from "@/lib/useSettled";
import { Field } from "@/ui/Field";
import { Icon } from "@/ui/Icon";

import { DOOR, edited, lineOf, positionOf, valueOf } from "./address";
import { AddressSearch } from "./AddressSearch";
import { useTexts } from "./texts";

type Props = {
  /** Each restaurant's iiko has its own format of address, which its terms list. */
  fields: AddressField[];
  address: Address;
  city?: string | null;
  error?: ApiError | null;
  offersSaved?: boolean;
  onChange: (address: Address) => void;
};

/** Finds the house by a search or by hand, and then asks for the door. */
export function AddressForm({ fields, address, city, error = null, offersSaved = true, onChange }: Props) {
  const t = useTexts();
  const [asked, setAsked] = useState<"search" | "hand" | null>(null);
  const [door, house] = [true, false].map((is) =>
    fields.filter(({ name }) => DOOR.includes(name) === is),
  ) as [AddressField[], AddressField[]];
  const isWhole = house.every(({ name, is_required }) => !is_required || valueOf(address, name));
  const isRefused = house.some(({ name }) => error?.field === `address.${name}`);
  const isFound = positionOf(address) !== null && isWhole && !isRefused;
  const isByHand = !isFound && (asked === "hand" || lineOf(address) !== "");
  const go = (next: typeof asked, to: Address) => {
    setAsked(next);
    onChange(to);
  };
  const inputs = (shown: AddressField[]) => (
    <Inputs
      fields={shown}
      address={address}
      error={error}
      onChange={(changes) => go(isByHand ? "hand" : asked, edited(address, changes))}
    />
  );

  if (!isFound && !isByHand)
    return (
      <AddressSearch
        city={city ?? undefined}
        position={positionOf(address)}
        offersSaved={offersSaved}
        autoFocus={asked === "search"}
        onChoose={(chosen) => go(null, chosen)}
        onByHand={(guess) => go("hand", guess)}
      />
    );
  return (
    <>
      {isFound ? (
        <div className="chosen-address">
          <Icon name="pin" />
          <b>{lineOf(address)}</b>
          <button
            type="button"
            className="link"
            aria-label={t("changeAddress")}
            onClick={() => go("search", {})}
          >
            {t("change")}
          </button>
        </div>
      ) : (
        <div className="address house">
          {inputs(house)}
          <button type="button" className="link long" onClick={() => go("search", {})}>
            {t("backToSearch")}
          </button>
        </div>
      )}
      {door.length > 0 && <div className="address door">{inputs(door)}</div>}
    </>
  );
}

type InputsProps = Pick<Props, "fields" | "address" | "error"> & { onChange: (changes: Address) => void };

function Inputs({ fields, address, error, onChange }: InputsProps) {
  const t = useTexts();
  const hasStreet = fields.some(({ name }) => name === "street");
  const similar = useStreets(useSettled((hasStreet && address.street?.trim()) || ""));
  const streets = error?.code === "AMBIGUOUS_STREET" ? (error.details as typeof similar) : similar;
  const isChosen = streets.some(({ city, street }) => city === address.city && street === address.street);
  const suggestions = (isChosen ? [] : streets).map(({ city, street }) => ({
    text: `${street}, ${city}`,
    choose: () => onChange({ city, street }),
  }));
  return fields.map(({ name, is_required, max_length }) => (
    <Field
      key={name}
      name={`address.${name}`}
      label={t.code(`address.${name}`) ?? name}
      className={max_length > 10 ? "long" : ""}
      enterKeyHint="next"
      required={is_required}
      maxLength={max_length}
      value={valueOf(address, name)}
      error={error}
      suggestions={name === "street" ? suggestions : []}
      onChange={({ target }) => onChange({ [name]: target.value })}
    />
  ));
}
