import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";

import { useCurrentVersion } from "@/api/documents";
import { signIn, useIsSignedIn, type Proof } from "@/api/session";
import { useConsentBox, useRereadTexts } from "@/legal/useConsentBox";
import { useTitle } from "@/ui/Page";

import { CodeForm } from "./CodeForm";
import { useTexts } from "./texts";

/** Shows its children to a signed-in guest, and the way in to anyone else. */
export const SignedIn = ({ children }: { children: ReactNode }) => (useIsSignedIn() ? children : <SignIn />);

function SignIn() {
  const t = useTexts();
  const consent = useConsentBox("CONSENT", useCurrentVersion("CONSENT"));
  const advertising = useConsentBox("ADVERTISING_CONSENT", useCurrentVersion("ADVERTISING_CONSENT"));
  const login = useMutation({
    mutationFn: (proof: Proof) =>
      signIn({ ...proof, consent_version: consent.ticked, advertising_version: advertising.ticked }),
  });
  useRereadTexts(login.error);
  useTitle(t("signInTitle"));
  return (
    <CodeForm
      className="panel sign-in"
      heading={<h1>{t("signInTitle")}</h1>}
      hint={t("signInHint")}
      action={t("signIn")}
      confirm={login}
    >
      {consent.view}
      {advertising.view}
    </CodeForm>
  );
}
