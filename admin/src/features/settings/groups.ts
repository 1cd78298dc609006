/** The settings under each heading, in the order shown. */
export const GROUPS = {
  site: ["require_image", "stoplist_behaviour", "edit_debounce", "long_stop", "unusual_price_percent"],
  protection: [
    "shrink_limit_percent",
    "hide_after",
    "hide_after_null_price",
    "missing_grace",
    "missing_grace_imports",
    "replacement_window",
  ],
  sync: [
    "menu_interval",
    "stop_list_interval",
    "directory_interval",
    "full_import_at",
    "refusal_pause",
    "breaker_pause",
  ],
  orders: [
    "order_send_timeout",
    "order_poll_interval",
    "guest_open_orders",
    "order_max_dishes",
    "guest_daily_orders",
    "restaurant_daily_orders",
  ],
  guests: [
    "login_phone_prefixes",
    "login_codes_per_phone",
    "login_codes_per_address",
    "login_codes_per_day",
    "name_lookups_per_day",
  ],
  pictures: ["copy_iiko_pictures", "media_url", "max_megapixels"],
  alerts: ["alert_gathering"],
  keeping: [
    "order_contact_retention",
    "journal_retention",
    "stop_history_retention",
    "message_retention",
    "media_retention",
  ],
};
