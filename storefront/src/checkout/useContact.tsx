import { useSaveProfile } from "@/api/profile";
import { NameField } from "@/guest/NameField";
import { useFormats } from "@/i18n/formats";
import { Field } from "@/ui/Field";

import type { Checkout, Section } from "./Section";
import { useTexts } from "./texts";

export function useContact({ profile, draft, change, error }: Checkout): Section {
  const t = useTexts();
  const { phone } = useFormats();
  const saveProfile = useSaveProfile();
  const name = draft.name?.over === profile.name ? draft.name.typed : (profile.name ?? "");
  const { comment = "" } = draft;
  return {
    request: { name, comment },
    showsError: error?.field === "name" || error?.field === "comment",
    onPlace: () => void (profile.name || saveProfile.mutate({ name })),
    view: (
      <>
        <h2 className="row">
          {t("contact")} <small>{phone(profile.phone)}</small>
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
      </>
    ),
  };
}
