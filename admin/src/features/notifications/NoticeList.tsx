import { BellOutlined } from "@ant-design/icons";
import { Link } from "react-router-dom";

import { change, useCount } from "@/api/queries";
import type { Row } from "@/api/types";
import { ActionButton, useAction } from "@/ui/ActionButton";
import { Ago } from "@/ui/Ago";
import { Blank } from "@/ui/Blank";

import "./notifications.css";
import { useTexts } from "./texts";

export type Notice = Row<"notices", "id">;

export const LIVE = { poll: 10_000 };
export const useUnreadCount = () => useCount("notices", { read_at: "is.null" }, LIVE).data ?? 0;

function target({ order_id, launch_id, incident_id, restaurant_id, type }: Notice) {
  if (order_id) return `/orders/${order_id}`;
  if (launch_id) return `/launches/${launch_id}`;
  if (type?.startsWith("PAYMENT_")) return "/payments";
  if (type?.startsWith("BACKUP_")) return "/settings";
  if (type?.startsWith("RECEIVER_")) return "/change-notices";
  return incident_id ? `/incidents?id=${incident_id}` : `/restaurants/${restaurant_id}`;
}

export function ReadAll() {
  const t = useTexts();
  return (
    useUnreadCount() > 0 && (
      <ActionButton size="small" run={() => change("read_notices", {})}>
        {t("readAll")}
      </ActionButton>
    )
  );
}

export function NoticeList({ notices, onOpen }: { notices: Notice[]; onOpen?: () => void }) {
  const t = useTexts();
  const act = useAction();
  function open({ id, read_at }: Notice) {
    if (!read_at) void act({ run: () => change("read_notices", { notice_ids: [id] }) });
    onOpen?.();
  }
  if (!notices.length) return <Blank title={t("none")} text={t("noneText")} icon={<BellOutlined />} />;
  return (
    <ul className="notices">
      {notices.map((notice) => (
        <li key={notice.id}>
          <Link
            to={target(notice)}
            data-unread={notice.read_at ? undefined : notice.severity}
            onClick={() => open(notice)}
          >
            <span>
              {!notice.read_at && <span className="for-readers">{t("unread")}</span>}
              <span className="notice-subject">{notice.subject}</span>
              <span className="muted">{t.code(notice.type, t("incident"))}</span>
            </span>
            <small className="muted">
              <Ago at={notice.created_at} />
            </small>
          </Link>
        </li>
      ))}
    </ul>
  );
}
