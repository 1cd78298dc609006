import { useRef, useState, type KeyboardEvent } from "react";

import { useAddressSuggestions, useSavedAddresses } from "@/api/addresses";
import type { Address, Position } from "@/api/types";
import { useSettled } from "@/lib/useSettled";
import { Field } from "@/ui/Field";
import { Icon } from "@/ui/Icon";
import { Notice } from "@/ui/Notice";

import { fromTyped, lineOf, shortLineOf } from "./address";
import { useTexts } from "./texts";
import { useSharedPosition } from "./useSharedPosition";

type Props = {
  city?: string;
  /** A shared position, whose houses are offered until something is typed. */
  position: Position | null;
  offersSaved: boolean;
  autoFocus: boolean;
  onChoose: (address: Address) => void;
  onByHand: (guess: Address) => void;
};

export function AddressSearch({ city, position, offersSaved, autoFocus, onChoose, onByHand }: Props) {
  const t = useTexts();
  const box = useRef<HTMLDivElement>(null);
  const [typed, setTyped] = useState("");
  const query = useSettled(typed.trim(), 120);
  const { addresses, isAway, isFetching } = useAddressSuggestions(query ? { query, city } : position);
  const saved = useSavedAddresses().data ?? [];
  const sharing = useSharedPosition();
  const byHand = () => onByHand(fromTyped(typed, city));

  function choose(address: Address) {
    if (address.house) return onChoose(address);
    // A street is only the start of an address.
    setTyped(`${lineOf(address)}, `);
    box.current?.querySelector("input")?.focus();
  }

  function takeFirst(event: KeyboardEvent) {
    if (event.key !== "Enter" || event.nativeEvent.isComposing) return;
    event.preventDefault();
    event.stopPropagation();
    if (!query || query !== typed.trim() || isFetching) return;
    if (addresses[0]) choose(addresses[0]);
    else byHand();
  }

  /** A phone's keyboard would cover the suggestions. */
  function makeRoom() {
    if (matchMedia("(pointer: coarse)").matches) box.current?.scrollIntoView();
  }

  function share() {
    sharing.mutate(undefined, {
      onSuccess(shared) {
        setTyped("");
        onChoose(shared);
      },
    });
  }

  const isStreetChosen = (address: Address) => typed === `${lineOf(address)}, `;
  return (
    <div className="address-search" ref={box}>
      <Field
        name="search"
        label={t("deliveryAddress")}
        placeholder={t(position ? "whichHouse" : "streetAndHouse")}
        className="listed"
        autoComplete="off"
        autoFocus={autoFocus}
        enterKeyHint="search"
        maxLength={250}
        value={typed}
        suggestions={addresses
          .filter((address) => !isStreetChosen(address))
          .map((address) => ({ text: lineOf(address), choose: () => choose(address) }))}
        onChange={({ target }) => setTyped(target.value)}
        onKeyDown={takeFirst}
        onClick={makeRoom}
      />
      <p className="muted" role="status">
        {addresses.some(isStreetChosen)
          ? t("addHouse")
          : isAway
            ? t("suggestionsAway")
            : query.length > 2 && addresses.length === 0 && !isFetching && t("noSuggestions")}
      </p>
      {offersSaved && !typed && saved.length > 0 && (
        <div className="chips" role="group" aria-label={t("myAddresses")}>
          {saved.map(({ id, label, address }) => (
            <button key={id} type="button" className="chip" onClick={() => onChoose(address)}>
              {label ??
                [shortLineOf(address), address.flat && t("flatNumber", address)].filter(Boolean).join(", ")}
            </button>
          ))}
        </div>
      )}
      <div className="row">
        <button type="button" className="link" disabled={sharing.isPending} onClick={share}>
          <Icon name="locate" />
          {t(sharing.isPending ? "locating" : "sharePosition")}
        </button>
        <button type="button" className="link" onClick={byHand}>
          {t("byHand")}
        </button>
      </div>
      {sharing.isError && <Notice>{t("noPosition")}</Notice>}
    </div>
  );
}
