import { useState, type FormEvent } from "react";

import { useDeleteAddress, useSaveAddress, useSavedAddresses } from "@/api/addresses";
import { useRestaurant } from "@/api/menu";
import type { SavedAddress } from "@/api/types";
import { Field } from "@/ui/Field";
import { Icon } from "@/ui/Icon";
import { Loaded } from "@/ui/Loaded";
import { Refusal } from "@/ui/Notice";

import { lineOf, PORTABLE_FIELDS } from "./address";
import { AddressForm } from "./AddressForm";
import { useTexts } from "./texts";
import { useAddressText } from "./useAddressText";

export function SavedAddresses() {
  const t = useTexts();
  const textOf = useAddressText();
  const query = useSavedAddresses();
  const erase = useDeleteAddress();
  const [open, setOpen] = useState<Partial<SavedAddress> | null>(null);
  return (
    <section className="panel stack">
      <h2>{t("myAddresses")}</h2>
      {open ? (
        <Editor saved={open} onClose={() => setOpen(null)} />
      ) : (
        <>
          <Loaded query={query}>
            {(all) => (
              <ul className="saved-addresses">
                {all.map((saved) => (
                  <li key={saved.id} className="row">
                    <button type="button" title={t("changeAddress")} onClick={() => setOpen(saved)}>
                      {saved.label && <b>{saved.label}</b>} <span>{textOf(saved.address)}</span>
                    </button>
                    <button
                      type="button"
                      className="round"
                      aria-label={t("deleteAddress", { name: saved.label ?? lineOf(saved.address) })}
                      onClick={() => erase.mutate({ address_id: saved.id })}
                    >
                      <Icon name="cross" />
                    </button>
                  </li>
                ))}
              </ul>
            )}
          </Loaded>
          <Refusal error={erase.error} />
          <button type="button" className="button quiet" onClick={() => setOpen({})}>
            {t("addAddress")}
          </button>
        </>
      )}
    </section>
  );
}

function Editor({ saved, onClose }: { saved: Partial<SavedAddress>; onClose: () => void }) {
  const t = useTexts();
  const city = useRestaurant()?.city;
  const save = useSaveAddress();
  const [address, setAddress] = useState(saved.address ?? {});
  const [label, setLabel] = useState(saved.label ?? "");
  // One that was saved from a restaurant with one-line addresses has no parts.
  const isOneLine = typeof address.line1 === "string" && !address.street;
  const fields = isOneLine
    ? [{ name: "line1" as const, is_required: true, max_length: 250 }, ...PORTABLE_FIELDS.slice(-4)]
    : PORTABLE_FIELDS;

  function submit(event: FormEvent) {
    event.preventDefault();
    save.mutate({ address, label, address_id: saved.id }, { onSuccess: onClose });
  }

  return (
    <form className="stack" onSubmit={submit}>
      <AddressForm
        fields={fields}
        address={address}
        city={city}
        error={save.error}
        offersSaved={false}
        onChange={setAddress}
      />
      <Field
        name="label"
        label={t("addressLabel")}
        placeholder={t("addressLabelHint")}
        maxLength={40}
        value={label}
        error={save.error}
        onChange={({ target }) => setLabel(target.value)}
      />
      <Refusal error={/^(label|address\.)/.test(save.error?.field ?? "") ? null : save.error} />
      <button className="button" disabled={save.isPending || !lineOf(address)}>
        {t("saveAddress")}
      </button>
      <button type="button" className="button quiet" onClick={onClose}>
        {t("cancel")}
      </button>
    </form>
  );
}
