import { DeleteOutlined } from "@ant-design/icons";
import { Button } from "antd";
import { useState } from "react";

import { useMe } from "@/api/me";
import { change } from "@/api/queries";
import { useFormats } from "@/i18n/formats";
import { Failure } from "@/shared/sync/Failure";
import { ProblemRow } from "@/shared/sync/ProblemList";
import { ActionButton } from "@/ui/ActionButton";
import { Ago } from "@/ui/Ago";
import { Status, type Tone } from "@/ui/Status";

import "./franchise.css";
import { SecretDialog } from "./SecretDialog";
import type { Secret, Service } from "./secrets";
import { useFranchiseTexts } from "./texts";

const TONES: Record<string, Tone> = { PENDING: "info", OK: "good", REFUSED: "bad", UNREACHABLE: "warn" };

function Refusal({ secret }: { secret: Secret }) {
  const t = useFranchiseTexts();
  if (secret.test_status !== "REFUSED" && secret.test_status !== "UNREACHABLE") return null;
  return (
    <ul className="problems">
      <ProblemRow>
        {secret.test_error_code ? (
          <Failure code={secret.test_error_code} message={secret.test_error}>
            {secret.is_test_of_new_key && t("keptOld")}
          </Failure>
        ) : (
          t(`${secret.test_status}_FIX`)
        )}
      </ProblemRow>
    </ul>
  );
}

type Props = { entityId: number; service: Service; secret?: Secret; isRemovable?: boolean; isNext?: boolean };

/** One service's key: whether it is set, how its last test went, and what can be done with it. */
export function SecretRow({ entityId, service, secret, isRemovable, isNext }: Props) {
  const t = useFranchiseTexts();
  const format = useFormats();
  const mayWrite = useMe().may("secrets.write");
  const [isEntering, setEntering] = useState(false);
  const entity = { legal_entity_id: entityId };
  const isPending = secret?.test_status === "PENDING";
  const remove = () =>
    service === "IIKO"
      ? change("remove_connection", entity)
      : change("remove_secret", { ...entity, service });

  return (
    <div className="service" role="group" aria-label={t(service)}>
      <div className="grow">
        <div className="row">
          <strong>{t(service)}</strong>
          <span role="status">
            <Status tone={TONES[secret?.test_status ?? ""]}>
              {t.code(secret?.test_status, t(secret ? "untested" : "unset"))}
            </Status>
          </span>
        </div>
        <div className="muted">
          {t(`${service}_USE`)}
          {secret && ` · ${t("entered", { date: format.date(secret.set_at) })}`}
          {secret?.tested_at && !isPending && (
            <>
              , {t("tested")} <Ago at={secret.tested_at} />
            </>
          )}
        </div>
      </div>
      {mayWrite && (
        <div className="row">
          {secret && (
            <ActionButton disabled={isPending} run={() => change("test_secret", { ...entity, service })}>
              {t("test")}
            </ActionButton>
          )}
          <Button type={isNext ? "primary" : "default"} onClick={() => setEntering(true)}>
            {t(secret ? "replace" : "enter")}
          </Button>
          {secret && isRemovable && (
            <ActionButton
              danger
              aria-label={t("delete")}
              icon={<DeleteOutlined />}
              confirm={{
                title: t("removeQuestion", { service: t(service) }),
                text: service === "IIKO" ? `${t("removeText")} ${t("draftsGo")}` : t("removeText"),
                ok: t("delete"),
              }}
              run={remove}
            />
          )}
        </div>
      )}
      {secret && <Refusal secret={secret} />}
      {isEntering && (
        <SecretDialog {...{ entityId, service }} isReplacing={!!secret} onClose={() => setEntering(false)} />
      )}
    </div>
  );
}
