import "./guest.css";

import { useMutation } from "@tanstack/react-query";
import { useEffect, useState, type FormEvent, type ReactNode } from "react";

import { requestCode, sentCode, signIn, useIsSignedIn } from "@/api/session";
import { useFormats } from "@/i18n/formats";
import { language } from "@/i18n/language";
import { Field } from "@/ui/Field";
import { Refusal } from "@/ui/Notice";
import { useTitle } from "@/ui/Page";

import { useTexts } from "./texts";

/** Shows its children to a signed-in guest, and the way in to anyone else. */
export const SignedIn = ({ children }: { children: ReactNode }) => (useIsSignedIn() ? children : <SignIn />);

function SignIn() {
  const t = useTexts();
  const formats = useFormats();
  const lastSent = sentCode.useValue();
  const [isChanging, setChanging] = useState(false);
  const sent = isChanging ? null : lastSent;
  const [phone, setPhone] = useState(sent?.phone ?? "");
  const [code, setCode] = useState("");
  const login = useMutation({ mutationFn: signIn });
  const request = useMutation({
    mutationFn: () => requestCode({ phone: sent?.phone ?? phone, language: language.get() }),
    onMutate: () => login.reset(),
    onSuccess() {
      setChanging(false);
      setCode("");
    },
  });
  const error = login.error ?? request.error;
  useTitle(t("signInTitle"));

  function submit(event: FormEvent) {
    event.preventDefault();
    if (sent) login.mutate({ phone: sent.phone, code });
    else request.mutate();
  }

  function turn() {
    setChanging(!isChanging);
    login.reset();
    request.reset();
  }

  return (
    <form className="panel stack sign-in" onSubmit={submit}>
      <h1>{t("signInTitle")}</h1>
      <p className="muted">{sent ? t("codeSent", { phone: formats.phone(sent.phone) }) : t("signInHint")}</p>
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
      <Refusal error={error?.field === (sent ? "code" : "phone") ? null : error} />
      <button className="button" disabled={login.isPending || request.isPending}>
        {t(sent ? "signIn" : "sendCode")}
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
