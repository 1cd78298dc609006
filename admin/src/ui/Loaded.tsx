import { QuestionOutlined } from "@ant-design/icons";
import type { UseQueryResult } from "@tanstack/react-query";
import { Alert, Button, Skeleton } from "antd";
import type { ReactNode } from "react";

import { useCommon } from "@/i18n/texts";

import { Blank } from "./Blank";
import { LinkButton } from "./LinkButton";

export function Loading() {
  return (
    <div role="status" aria-busy aria-label={useCommon()("loading")}>
      <Skeleton active title={false} paragraph={{ rows: 4 }} />
    </div>
  );
}

/** An address that leads nowhere for this person, with a way out. */
export function DeadEnd({ title, icon }: { title: string; icon: ReactNode }) {
  return (
    <Blank
      isPage
      title={title}
      icon={icon}
      action={<LinkButton to="/">{useCommon()("toHome")}</LinkButton>}
    />
  );
}

export function NotFound() {
  return <DeadEnd title={useCommon()("notFound")} icon={<QuestionOutlined />} />;
}

export function LoadFailure({ query }: { query: UseQueryResult<unknown> }) {
  const common = useCommon();
  if (!query.error) return null;
  const retry = (
    <Button size="small" onClick={() => query.refetch()}>
      {common("retry")}
    </Button>
  );
  return (
    <Alert
      type="error"
      showIcon
      message={common("notLoaded")}
      description={
        <div className="row between">
          {query.error.message}
          {retry}
        </div>
      }
    />
  );
}

type Props<Data> = { query: UseQueryResult<Data>; children: (data: NonNullable<Data>) => ReactNode };

/** A query's states. What has been read stays when a later read fails, and with it what was typed. */
export function Loaded<Data>({ query, children }: Props<Data>) {
  if (query.data === undefined) return query.error ? <LoadFailure query={query} /> : <Loading />;
  return (
    <>
      <LoadFailure query={query} />
      {query.data === null ? <NotFound /> : children(query.data)}
    </>
  );
}
