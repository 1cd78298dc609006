import type { ApiError } from "@/api/http";
import { useStreets, type Terms } from "@/api/orders";
import { useSettled } from "@/lib/useSettled";
import { Field } from "@/ui/Field";

import { useTexts } from "./texts";

type Address = Record<string, string>;
type Props = { terms: Terms; address: Address; error: ApiError | null; onChange: (address: Address) => void };

/** Each restaurant's iiko has its own format of address, which the terms list. */
export function AddressFields({ terms, address, error, onChange }: Props) {
  const t = useTexts();
  const similar = useStreets(useSettled(address.street?.trim() ?? ""));
  const streets = error?.code === "AMBIGUOUS_STREET" ? (error.details as typeof similar) : similar;
  const isChosen = streets.some(({ city, street }) => city === address.city && street === address.street);
  const suggestions = (isChosen ? [] : streets).map(({ city, street }) => ({
    text: `${street}, ${city}`,
    choose: () => onChange({ ...address, city, street }),
  }));
  return (
    <div className="address">
      {terms.address_fields?.map(({ name, is_required, max_length }) => (
        <Field
          key={name}
          name={`address.${name}`}
          label={t.code(`address.${name}`) ?? name}
          className={max_length > 10 ? "long" : ""}
          enterKeyHint="next"
          required={is_required}
          maxLength={max_length}
          value={address[name] ?? ""}
          error={error}
          suggestions={name === "street" ? suggestions : []}
          onChange={({ target }) => onChange({ ...address, [name]: target.value })}
        />
      ))}
    </div>
  );
}
