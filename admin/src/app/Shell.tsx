import { DownOutlined, LockOutlined, MenuOutlined } from "@ant-design/icons";
import { Button, Drawer, Dropdown } from "antd";
import { Suspense, useState, type ComponentType } from "react";
import { Link, Outlet, ScrollRestoration } from "react-router-dom";

import { openLaunch } from "@/api/launch";
import { useMe } from "@/api/me";
import { office } from "@/api/session";
import { LaunchBar, OutsideLaunch } from "@/shared/launch/LaunchBar";
import { DeadEnd, Loading, NotFound } from "@/ui/Loaded";
import { UnsavedGuard } from "@/ui/unsaved";

import icon from "./icon.svg";
import { LanguageSwitch } from "./LanguageSwitch";
import { Navigation } from "./Navigation";
import type { PageRoute } from "./pages";
import { useTexts } from "./texts";
import { useSignOut } from "./useSignOut";

const BRAND = "Vitrina";

/** A feature's `topBar.tsx` puts a control beside the account's. */
const controls = import.meta.glob<ComponentType>("../features/*/topBar.tsx", {
  eager: true,
  import: "default",
});

function usePermitted(pages: PageRoute[]) {
  const { may } = useMe();
  return pages.filter(
    (page) => (page.office ?? office()) === office() && (!page.permission || may(page.permission)),
  );
}

/** Of the pages at one address, the one for this person. */
export function Permitted({ pages }: { pages: PageRoute[] }) {
  const t = useTexts();
  const [page] = usePermitted(pages);
  if (page) return openLaunch && !page.joinsLaunch ? <OutsideLaunch /> : <page.Component />;
  return pages.length ? <DeadEnd title={t("forbidden")} icon={<LockOutlined />} /> : <NotFound />;
}

export function Shell({ pages }: { pages: PageRoute[] }) {
  const t = useTexts();
  const me = useMe();
  const permitted = usePermitted(pages).filter((page) => !openLaunch || page.joinsLaunch);
  const signOut = useSignOut();
  const [isMenuOpen, setMenuOpen] = useState(false);
  const name = me.full_name ?? me.email;
  const items = [
    { key: "account", label: <Link to="/account">{t("account")}</Link> },
    {
      key: "site",
      label: (
        <a href={me.onSite("/")} target="_blank">
          {t("site")}
        </a>
      ),
    },
    { key: "out", label: t("signOut"), onClick: signOut },
  ];

  return (
    <div className="shell">
      <a className="skip" href="#content">
        {t("skip")}
      </a>
      <header className="top-bar">
        <Button
          className="on-phone"
          type="text"
          aria-label={t("sections")}
          icon={<MenuOutlined />}
          onClick={() => setMenuOpen(true)}
        />
        <Link to="/" className="brand">
          <img src={icon} alt="" width={28} height={28} />
          {BRAND}
        </Link>
        <span className="muted grow clip off-phone">{me.franchisee ?? t("headOffice")}</span>
        <span className="grow on-phone" />
        <span className="off-phone">
          <LanguageSwitch />
        </span>
        {Object.entries(controls).map(([file, Control]) => (
          <Control key={file} />
        ))}
        <Dropdown menu={{ items }} trigger={["click"]} placement="bottomRight">
          <Button type="text" className="account" aria-label={`${t("account")}: ${name}`}>
            <span className="avatar" data-letter={[...name][0]} />
            <span className="clip off-phone">{name}</span>
            <DownOutlined aria-hidden />
          </Button>
        </Dropdown>
      </header>
      <aside className="side off-phone">
        <Navigation pages={permitted} />
      </aside>
      <Drawer
        open={isMenuOpen}
        placement="left"
        width={290}
        destroyOnHidden
        title={BRAND}
        extra={<LanguageSwitch />}
        onClose={() => setMenuOpen(false)}
      >
        <Navigation pages={permitted} onChoose={() => setMenuOpen(false)} />
      </Drawer>
      <main id="content">
        <LaunchBar />
        <Suspense
          fallback={
            <div className="page">
              <Loading />
            </div>
          }
        >
          <Outlet />
        </Suspense>
      </main>
      <UnsavedGuard />
      <ScrollRestoration
        getKey={(place) => place.pathname + (new URLSearchParams(place.search).get("page") ?? "")}
      />
    </div>
  );
}
