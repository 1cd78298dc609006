import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";

import { useCurrentVersion } from "@/api/documents";
import { asGuest } from "@/api/session";
import type { Consent, Profile } from "@/api/types";
import { useFormats } from "@/i18n/formats";
import { Refusal } from "@/ui/Notice";

import { DocumentLink } from "./DocumentLink";
import { useTexts } from "./texts";
import { ConsentTick } from "./Tick";
import { useRereadTexts } from "./useConsentBox";

/** What the guest has agreed to, and the way to allow or refuse advertising. */
export function Consents({ profile }: { profile: Profile }) {
  const t = useTexts();
  const { date } = useFormats();
  const client = useQueryClient();
  const version = useCurrentVersion("ADVERTISING_CONSENT");
  const history =
    useQuery({ queryKey: ["guest", "consents"], queryFn: () => asGuest<Consent[]>("consents") }).data ?? [];
  const choose = useMutation({
    mutationFn: (isAllowed: boolean) =>
      isAllowed
        ? asGuest("rpc/allow_advertising", { body: { version } })
        : asGuest("rpc/refuse_advertising", { body: {} }),
    onSettled: () =>
      Promise.all(["me", "consents"].map((name) => client.invalidateQueries({ queryKey: ["guest", name] }))),
  });
  useRereadTexts(choose.error);
  if (!version && history.length === 0) return null;
  return (
    <section className="panel stack">
      <h2>{t("consents")}</h2>
      {version && (
        <ConsentTick
          kind="ADVERTISING_CONSENT"
          version={version}
          checked={profile.allows_advertising}
          disabled={choose.isPending}
          onChange={choose.mutate}
        />
      )}
      <Refusal error={choose.error} />
      {history.length > 0 && (
        <details className="legal-list">
          <summary>{t("history")}</summary>
          <ul>
            {history.map(({ id, kind, version, is_given, recorded_at }) => (
              <li key={id}>
                <DocumentLink kind={kind} version={version}>
                  {t(kind)}, {t("ofVersion", { version })}
                </DocumentLink>
                <p className="muted">{t(is_given ? "given" : "withdrawn", { date: date(recorded_at) })}</p>
              </li>
            ))}
          </ul>
        </details>
      )}
      {history.some(({ kind }) => kind === "CONSENT") && <p className="muted">{t("howToWithdraw")}</p>}
    </section>
  );
}
