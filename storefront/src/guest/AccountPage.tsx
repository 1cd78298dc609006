import { useMutation, type UseMutationResult } from "@tanstack/react-query";
import { useRef, useState } from "react";

import type { ApiError } from "@/api/http";
import { useRestaurantSlug } from "@/api/menu";
import { useProfile, useSaveProfile } from "@/api/profile";
import { deleteAccount, signOut, useIsSignedIn } from "@/api/session";
import type { Profile } from "@/api/types";
import { Consents } from "@/legal/Consents";
import { OrderHistory } from "@/orders/OrderHistory";
import { SavedAddresses } from "@/place/SavedAddresses";
import { Field } from "@/ui/Field";
import { Loaded } from "@/ui/Loaded";
import { Notice, Refusal } from "@/ui/Notice";
import { Back, Page } from "@/ui/Page";

import { Blocked } from "./Blocked";
import { NameField } from "./NameField";
import { OwnPhone } from "./OwnPhone";
import { SignedIn } from "./SignIn";
import { useTexts } from "./texts";

type Erasure = UseMutationResult<void, ApiError, void>;

export function AccountPage() {
  const t = useTexts();
  // It outlasts the account's own part of the page, to say how it ended.
  const erase = useMutation({ mutationFn: deleteAccount });
  const isSignedIn = useIsSignedIn();
  return (
    <>
      {erase.isSuccess && !isSignedIn && <Notice>{t("deleted")}</Notice>}
      <SignedIn>
        <Account erase={erase} />
      </SignedIn>
    </>
  );
}

function Account({ erase }: { erase: Erasure }) {
  const t = useTexts();
  const restaurant = useRestaurantSlug();
  return (
    <Loaded query={useProfile()}>
      {(profile) => (
        <Page title={t("account")} back={<Back to={`/${encodeURIComponent(restaurant)}`}>{t("menu")}</Back>}>
          <Blocked profile={profile} />
          <div className="columns">
            <OrderHistory />
            <div className="stack">
              <OwnPhone phone={profile.phone} />
              <ProfileForm profile={profile} />
              <SavedAddresses />
              <Consents profile={profile} />
              <WaysOut erase={erase} />
            </div>
          </div>
        </Page>
      )}
    </Loaded>
  );
}

function ProfileForm({ profile }: { profile: Profile }) {
  const t = useTexts();
  const save = useSaveProfile();
  const [changes, setChanges] = useState<Partial<Profile>>({});
  const { name, email, birthday } = { ...profile, ...changes };
  const set = (more: Partial<Profile>) => setChanges({ ...changes, ...more });
  return (
    <form
      className="panel stack"
      onSubmit={(event) => {
        event.preventDefault();
        // What was typed while this was on its way stays.
        save.mutate(changes, { onSuccess: () => setChanges((now) => (now === changes ? {} : now)) });
      }}
    >
      <NameField value={name ?? ""} error={save.error} maxLength={200} onChange={(name) => set({ name })} />
      <Field
        name="email"
        label={t("email")}
        inputMode="email"
        autoComplete="email"
        value={email ?? ""}
        error={save.error}
        onChange={({ target }) => set({ email: target.value })}
      />
      <Field
        name="birthday"
        label={t("birthday")}
        type="date"
        autoComplete="bday"
        value={birthday ?? ""}
        error={save.error}
        onChange={({ target }) => set({ birthday: target.value })}
      />
      <Refusal error={save.error?.field ? null : save.error} />
      <button
        className="button"
        aria-live="polite"
        disabled={save.isPending || Object.keys(changes).length === 0}
      >
        {t(save.isSuccess && Object.keys(changes).length === 0 ? "saved" : "save")}
      </button>
    </form>
  );
}

function WaysOut({ erase }: { erase: Erasure }) {
  const t = useTexts();
  const question = useRef<HTMLDialogElement>(null);
  const leave = useMutation({ mutationFn: signOut, onMutate: () => erase.reset() });
  return (
    <>
      <div className="row ways-out">
        <button className="link" onClick={() => leave.mutate()}>
          {t("signOut")}
        </button>
        <button className="link" onClick={() => question.current?.showModal()}>
          {t("deleteAccount")}
        </button>
      </div>
      <Refusal error={leave.error} />
      <dialog ref={question} className="panel question" aria-label={t("deleteQuestion")}>
        <div className="stack">
          <h2>{t("deleteQuestion")}</h2>
          <p className="muted">{t("deleteHint")}</p>
          <Refusal error={erase.error} />
          <button className="button quiet" onClick={() => question.current?.close()}>
            {t("cancel")}
          </button>
          <button className="button" disabled={erase.isPending} onClick={() => erase.mutate()}>
            {t("deleteForGood")}
          </button>
        </div>
      </dialog>
    </>
  );
}
