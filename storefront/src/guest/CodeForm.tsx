import "./guest.css";

import { useMutation, type UseMutationResult } from "@tanstack/react-query";
import { useEffect, useState, type FormEvent, type ReactNode } from "react";

import type { ApiError } from "@/api/http";
import { requestCode, sentCode, type Proof } from "@/api/session";
import { useFormats } from "@/i18n/formats";
import { language } from "@/i18n/language";
import { Field } from "@/ui/Field";
import { Refusal } from "@/ui/Notice";

import { useTexts } from "./texts";

type Props = {
  className?: string;
  heading: ReactNode;
  hint: string;
  isNewPhone?: boolean;
  /** The button that sends the code back, and what it does. */
  action: string;
  confirm: Pick<UseMutationResult<unknown, ApiError>, "error" | "isPending" | "reset"> & {
    mutate: (proof: Proof) => void;
  };
  children?: ReactNode;
};

/** Has a guest prove a phone: asks for it, and then for the code that it is sent. */
export function CodeForm({ className = "", heading, hint, isNewPhone, action, confirm, children }: Props) {
  const t = useTexts();
  const formats = useFormats();
  const lastSent = sentCode.useValue();
  const [isChanging, setChanging] = useState(false);
  const sent = isChanging ? null : lastSent;
  const [phone, setPhone] = useState(sent?.phone ?? "");
  const [code, setCode] = useState("");
  const request = useMutation({
    mutationFn: () =>
      requestCode({ phone: sent?.phone ?? phone, language: language.get(), is_new_phone: !!isNewPhone }),
    onMutate: () => confirm.reset(),
    onSuccess() {
      setChanging(false);
      setCode("");
    },
  });
  const error = confirm.error ?? request.error;

  function submit(event: FormEvent) {
    event.preventDefault();
    if (sent) confirm.mutate({ phone: sent.phone, code });
    else request.mutate();
  }

  function turn() {
    setChanging(!isChanging);
    confirm.reset();
    request.reset();
  }

  return (
    <form className={`stack ${className}`} onSubmit={submit}>
      {heading}
      <p className="muted">{sent ? t("codeSent", { phone: formats.phone(sent.phone) }) : hint}</p>
      {sent ? (
        <Field
          key="code"
          name="code"
          label={t("code")}
          inputMode="numeric"
          autoComplete="one-time-code"
          required
          autoFocus
          value={code}
          error={error}
          onChange={({ target }) => setCode(target.value)}
        />
      ) : (
        <Field
          key="phone"
          name="phone"
          label={t("phone")}
          type="tel"
          autoComplete="tel"
          placeholder="+7 912 345-67-89"
          required
          autoFocus
          value={phone}
          error={error}
          onChange={({ target }) => setPhone(target.value)}
        />
      )}
      {children}
      <Refusal error={error?.field === (sent ? "code" : "phone") ? null : error} />
      <button className="button" disabled={confirm.isPending || request.isPending}>
        {sent ? action : t("sendCode")}
      </button>
      {isChanging && lastSent && (
        <button type="button" className="link" onClick={turn}>
          {t("haveCode", { phone: formats.phone(lastSent.phone) })}
        </button>
      )}
      {sent && (
        <div className="row">
          <button type="button" className="link" onClick={turn}>
            {t("changePhone")}
          </button>
          <Resend at={sent.resendAt} onClick={() => request.mutate()} />
        </div>
      )}
    </form>
  );
}

function Resend({ at, onClick }: { at: number; onClick: () => void }) {
  const t = useTexts();
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 500);
    return () => clearInterval(timer);
  }, []);
  const seconds = Math.ceil((at - now) / 1000);
  const time = `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
  return (
    <button type="button" className="link" disabled={seconds > 0} onClick={onClick}>
      {seconds > 0 ? t("resendIn", { time }) : t("resend")}
    </button>
  );
}
