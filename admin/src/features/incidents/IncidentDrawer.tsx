import { Button, Drawer } from "antd";
import { useState } from "react";
import { Link } from "react-router-dom";

import { eq } from "@/api/filters";
import { useMe } from "@/api/me";
import { change, useRow } from "@/api/queries";
import { ActionButton } from "@/ui/ActionButton";
import { Ago } from "@/ui/Ago";
import { Loaded } from "@/ui/Loaded";
import { Status } from "@/ui/Status";

import { Closing } from "./Closing";
import { Descriptions } from "./Descriptions";
import { Dismiss } from "./Dismiss";
import { useKinds } from "./kinds";
import { Places } from "./Places";
import { Replacement } from "./Replacement";
import { ReviseText } from "./ReviseText";
import { useTexts } from "./texts";
import { toneOf, type Incident } from "./types";
import { UndoStandIn } from "./UndoStandIn";
import { useGist } from "./useGist";

const NOT_FOR_REBINDING = ["NAME_CHANGED", "PRICE_JUMP", "DESCRIPTION_CHANGED"];

function Story({ incident }: { incident: Incident }) {
  const t = useTexts();
  const kinds = useKinds();
  const me = useMe();
  const gist = useGist()(incident);
  const { type, details, product_id, detected_by_run_id: run } = incident;
  const isOpen = incident.status === "OPEN";
  const story = details.candidates[0]?.stands_in && incident.status !== "RESOLVED" ? "STAND_IN" : type;
  const advice = kinds.code(`${story}_advice`, "");
  return (
    <div className="incident">
      <div>
        <div className="row incident-facts">
          <Status tone={isOpen ? toneOf(incident.severity) : "plain"}>{kinds.code(type)}</Status>
          <span className="muted">
            <Ago at={incident.detected_at} />
          </span>
          {me.may("catalog.read") &&
            (product_id ? (
              <Link to={`/products/${product_id}`}>{t("toProduct")}</Link>
            ) : (
              <Link to={`/options?id=${incident.option_id}`}>{t("toOption")}</Link>
            ))}
          {run && me.may("restaurant.read") && <Link to={`/runs/${run}`}>{t("toRun")}</Link>}
        </div>
        <p>
          {kinds.code(`${story}_means`, "")}{" "}
          {isOpen && (me.isHeadOffice ? advice : kinds.code(`${story}_own`, advice))}
        </p>
        {gist && !details.candidates.length && <p className="incident-gist">{gist}</p>}
      </div>
      {!isOpen && <Closing incident={incident} />}
      {type === "DESCRIPTION_CHANGED" && <Descriptions incident={incident} />}
      {/* A refusal is mended in a restaurant, and only rarely by a rebind. */}
      {type === "ORDER_REJECTED" && <Places incident={incident} />}
      {isOpen && !NOT_FOR_REBINDING.includes(type) && <Replacement incident={incident} />}
      {type !== "ORDER_REJECTED" && <Places incident={incident} />}
    </div>
  );
}

export function IncidentDrawer({ id, onClose }: { id: number; onClose: () => void }) {
  const t = useTexts();
  const query = useRow<Incident>("incidents", { id: eq(id) }, { poll: 15_000 });
  const incident = query.data;
  const mayEdit = useMe().may("catalog.write");
  const [isDismissing, setDismissing] = useState(false);
  const isOpen = incident?.status === "OPEN";
  const isAboutText = isOpen && incident.type === "DESCRIPTION_CHANGED";
  // Dismissing leaves a stand-in at work, so it can still be undone.
  const hasStandIn = !!incident?.details.stand_in && incident.status !== "RESOLVED";
  const footer = mayEdit && incident && (isOpen || hasStandIn) && (
    <div className="row end">
      {isOpen && (
        <Button onClick={() => setDismissing(true)}>{t(isAboutText ? "keepOurs" : "dismiss")}</Button>
      )}
      {hasStandIn && <UndoStandIn incident={incident} />}
      {isAboutText && <ReviseText incident={incident} />}
      {isOpen && incident.type === "NAME_CHANGED" && (
        <ActionButton
          type="primary"
          run={() => change("accept_new_name", { incident_id: id })}
          done={t("renamed")}
        >
          {t("acceptName")}
        </ActionButton>
      )}
    </div>
  );
  const title = incident?.subject ?? t("incident");
  return (
    <Drawer open width={760} title={title} aria-label={title} footer={footer} onClose={onClose}>
      <Loaded query={query}>{(row) => <Story incident={row} />}</Loaded>
      {isDismissing && incident && <Dismiss incidents={[incident]} onClose={() => setDismissing(false)} />}
    </Drawer>
  );
}
