import { Button, Modal } from "antd";
import { useEffect, useRef, type ReactNode } from "react";

import { MeContext, type Me } from "@/api/me";
import { forgetGuests, readAllAnew, useRow } from "@/api/queries";
import { session } from "@/api/session";
import { LoadFailure, Loading } from "@/ui/Loaded";

import { Doorway } from "./Doorway";
import { SignInForm } from "./SignInForm";
import { useTexts } from "./texts";
import { useSignOut } from "./useSignOut";

/** Keeps the tab from showing what was read under a session or a permission that has gone. */
function useForgetting(hasEnded: boolean, permissions?: string) {
  const known = useRef(permissions);
  useEffect(() => {
    if (known.current !== undefined && known.current !== permissions) readAllAnew();
    known.current = permissions;
  }, [permissions]);
  useEffect(() => {
    if (hasEnded) void forgetGuests();
  }, [hasEnded]);
}

/** Shows its children to whoever is signed in, and keeps them mounted when the session ends. */
export function SignedIn({ children }: { children: ReactNode }) {
  const t = useTexts();
  const { account, hasEnded } = session.useValue();
  const me = useRow<Me>("me", {}, { enabled: !!account, poll: 10_000 });
  const signOut = useSignOut();
  useForgetting(hasEnded, me.data?.permissions.join());

  if (!account || (hasEnded && !me.data)) {
    return (
      <Doorway title={t("signInTitle")}>
        <SignInForm />
        <p className="muted">{t("forgot")}</p>
      </Doorway>
    );
  }
  if (!me.data && me.error) {
    return (
      <Doorway title={t("notOpened")}>
        <LoadFailure query={me} />
      </Doorway>
    );
  }
  if (!me.data) {
    return (
      <main className="page">
        <Loading />
      </main>
    );
  }
  return (
    <MeContext.Provider value={me.data}>
      {children}
      {hasEnded && (
        <Modal
          open
          width={400}
          zIndex={1900}
          title={t("ended")}
          closable={false}
          keyboard={false}
          footer={null}
        >
          <p className="muted">{t("endedLead")}</p>
          <div className="stack">
            <SignInForm email={me.data.email} />
            <Button type="text" onClick={signOut}>
              {t("otherAccount")}
            </Button>
          </div>
        </Modal>
      )}
    </MeContext.Provider>
  );
}
