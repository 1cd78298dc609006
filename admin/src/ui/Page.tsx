import { ArrowLeftOutlined } from "@ant-design/icons";
import { useEffect, type ReactNode } from "react";
import { Link, useLocation } from "react-router-dom";

import { useCommon } from "@/i18n/texts";

type Props = {
  title: string;
  /** Beside the title, such as a status. */
  badge?: ReactNode;
  /** One sentence under it. */
  lead?: ReactNode;
  back?: string;
  actions?: ReactNode;
  isNarrow?: boolean;
  children: ReactNode;
};

/** The filters and page number that each address was last seen with, for the way back to it. */
const searches = new Map<string, string>();

export function Page({ title, badge, lead, back, actions, isNarrow, children }: Props) {
  const common = useCommon();
  useEffect(() => void (document.title = `${title} · Vitrina`), [title]);
  const { pathname, search } = useLocation();
  useEffect(() => void searches.set(pathname, search), [pathname, search]);
  return (
    <div className={isNarrow ? "page narrow" : "page"}>
      <div className="page-head">
        <div className="page-title">
          {back && (
            <Link to={back + (searches.get(back) ?? "")} className="page-back" aria-label={common("back")}>
              <ArrowLeftOutlined aria-hidden />
            </Link>
          )}
          <h1>{title}</h1>
          {badge}
        </div>
        {actions && <div className="row">{actions}</div>}
        {lead && <p className="page-lead">{lead}</p>}
      </div>
      {children}
    </div>
  );
}
