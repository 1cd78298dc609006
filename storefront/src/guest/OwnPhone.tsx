import { useMutation, useQueryClient } from "@tanstack/react-query";
import { useState } from "react";

import { asGuest, sentCode, type Proof } from "@/api/session";
import { useFormats } from "@/i18n/formats";

import { CodeForm } from "./CodeForm";
import { useTexts } from "./texts";

/** The guest's phone, and the way to change it. */
export function OwnPhone({ phone }: { phone: string }) {
  const t = useTexts();
  const formats = useFormats();
  const client = useQueryClient();
  const [isOpen, setOpen] = useState(false);
  const change = useMutation({
    // Read again after a failure too: the reply may have been lost.
    mutationFn: (proof: Proof) =>
      asGuest("rpc/change_phone", { body: proof }).finally(() =>
        client.invalidateQueries({ queryKey: ["guest", "me"] }),
      ),
    onSuccess() {
      setOpen(false);
      sentCode.set(null);
    },
  });

  function turn() {
    change.reset();
    setOpen(!isOpen);
  }

  return (
    <section className="panel stack">
      <div className="row own-phone">
        <h2 aria-live="polite">{formats.phone(phone)}</h2>
        <button className="link" aria-expanded={isOpen} onClick={turn}>
          {t(isOpen ? "cancel" : "newPhone")}
        </button>
      </div>
      {isOpen && (
        <CodeForm
          heading={<h3>{t("newPhoneTitle")}</h3>}
          hint={t("newPhoneHint")}
          isNewPhone
          action={t("confirmPhone")}
          confirm={change}
        />
      )}
    </section>
  );
}
