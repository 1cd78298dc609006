import { InboxOutlined, SearchOutlined } from "@ant-design/icons";
import type { ReactNode } from "react";

import { useCommon } from "@/i18n/texts";

type Props = { title: string; text?: ReactNode; icon?: ReactNode; action?: ReactNode; isPage?: boolean };

/** An empty state: what would be here, and how it gets here. */
export function Blank({ title, text, icon = <InboxOutlined />, action, isPage }: Props) {
  return (
    <div className="blank">
      <span className="blank-icon" aria-hidden>
        {icon}
      </span>
      {isPage ? <h1>{title}</h1> : <strong>{title}</strong>}
      {text && <p>{text}</p>}
      {action}
    </div>
  );
}

export function NothingFound() {
  return <Blank title={useCommon()("nothingFound")} icon={<SearchOutlined />} />;
}
