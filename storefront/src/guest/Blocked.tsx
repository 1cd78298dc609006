import "./guest.css";

import type { Profile } from "@/api/types";
import { defineTexts } from "@/i18n/language";
import { Notice } from "@/ui/Notice";
import { RestaurantPhone } from "@/ui/RestaurantPhone";

import { refusals } from "./refusals";

const useTexts = defineTexts(refusals);

/** Tells a blocked guest so before they have filled anything in. */
export function Blocked({ profile }: { profile: Profile }) {
  const t = useTexts();
  if (!profile.is_blocked) return null;
  return (
    <div className="blocked">
      <Notice tone="bad">
        {t.code("GUEST_BLOCKED")}
        <RestaurantPhone />
      </Notice>
    </div>
  );
}
