import "./preview.css";

import { useQuery } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { Navigate, useLocation, useNavigate } from "react-router-dom";

import { useRestaurant, useRestaurants } from "@/api/menu";
import { queryClient } from "@/api/queryClient";
import type { Launch } from "@/api/types";

import { askPreview, choose, chosen } from "./link";
import { useTexts } from "./texts";

async function readLaunch(): Promise<Launch | null> {
  const reply = await askPreview({});
  if (reply.status === 404) return null;
  if (!reply.ok) throw new Error(reply.statusText);
  return reply.json();
}

/** A moment as a `datetime-local` field has it. Swedish writes dates as ISO 8601 does. */
const onClock = (moment: number, timeZone?: string | null) =>
  new Date(moment)
    .toLocaleString("sv", { timeZone: timeZone ?? "UTC" })
    .replace(" ", "T")
    .slice(0, 16);

/** Says that this is a launch's preview, and chooses as which restaurant and at what time. */
export function LaunchBar() {
  const t = useTexts();
  const navigate = useNavigate();
  const { pathname } = useLocation();
  const restaurants = useRestaurants().data;
  const restaurant = useRestaurant();
  const { data: launch, dataUpdatedAt: now } = useQuery({
    queryKey: ["launch"],
    queryFn: readLaunch,
    refetchInterval: 60_000,
  });
  const [at, setAt] = useState(chosen("at"));
  useEffect(() => restaurant && choose("restaurant", restaurant.slug), [restaurant]);
  function travel(time: string) {
    setAt(time);
    choose("at", time);
    void queryClient.invalidateQueries();
  }
  const start = Math.max(now, launch?.starts_at ? Date.parse(launch.starts_at) : 0);
  return (
    <aside className="launch-bar" aria-label={t("launchPreview")}>
      <div className="container">
        <p role="status">
          {launch === null ? (
            t("linkExpired")
          ) : (
            <b>{launch ? t("previewOf", { name: launch.name }) : t("launchPreview")}</b>
          )}{" "}
          {launch && t("cannotOrder")}
        </p>
        {launch && restaurants && (
          <>
            <select
              aria-label={t("asRestaurant")}
              value={restaurant?.slug ?? ""}
              onChange={(event) => navigate(`/${event.target.value}`)}
            >
              {restaurants.map(({ slug, name, city }) => (
                <option key={slug} value={slug}>
                  {[name, city].filter(Boolean).join(", ")}
                </option>
              ))}
            </select>
            <input
              type="datetime-local"
              aria-label={t("atTime")}
              title={t("atTime")}
              min={onClock(now, restaurant?.timezone)}
              max="2099-12-31T23:59"
              value={at || onClock(start, restaurant?.timezone)}
              onChange={(event) => event.target.value && travel(event.target.value)}
            />
          </>
        )}
        {pathname === "/" && restaurants?.[0] && <Navigate to={`/${restaurants[0].slug}`} replace />}
      </div>
    </aside>
  );
}
