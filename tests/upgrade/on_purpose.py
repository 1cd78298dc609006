"""What may differ after an upgrade. Add a name only with a test of what becomes of it."""

# Tables and columns that an upgrade changes.
STORED_OTHERWISE = {
    # The record of the code itself.
    "migration.checksum.sha256",
    "migration.loaded",
    # Every menu is read again.
    "iiko_import.menu_state.applied_hash",
    # A composition that drafting copied now follows iiko, and revisions gain the newer fields.
    "catalog.product.composition",
    "catalog.product_revision.content",
    # A chat that hears of failed orders hears of closures too.
    "notification.chat.topics",
    # Roles that shared a name are numbered.
    "iam.role.name",
    # A failure no longer begins with its code.
    "iiko_import.import_run.error",
    "iiko_import.sync_run.error",
    # Zones were not kept, so they are fetched at once. Other cities' streets then go.
    *(
        f"iiko_import.sync_state.{column}"
        for column in ("due_at", "wanted_since", "running_run_id", "trigger")
    ),
    "iiko_import.sync_state.answered_at",
    "iiko_import.sync_state.last_success_at",
    "iiko_import.street",
    # Fees are now quoted, so the setting goes, and an order's copy of it has another name.
    "ordering.restaurant_setting.allows_delivery_fee",
    'ordering."order".allows_delivery_fee',
}

# The same changes, in what the APIs answer.
ANSWERED_OTHERWISE = {
    "menu.revision",
    "roles.name",
    "products.composition",
    "product_history.content.composition",
    "product_history.previous_content.composition",
}

# What a running Vitrina rewrites by itself, upgraded or not.
WORKING_STATE = {
    "cron.job_run_details",
    "iiko_import.lane",
    "iiko_import.connection_state",
    "notification.provider_state.inbox_position",
    "notification.provider_state.next_call_at",
    "ordering.follower",
    "platform.counter.value",
    "platform.heartbeat.beat_at",
    "platform.provider.announced_at",
    "storefront.content",
    "storefront.menu_snapshot",
    "storefront.price_list",
}

# Where a release's OpenAPI document promised what the release itself did not do.
CORRECTED_IN_DOCUMENTS = {
    # It answered 400 without one.
    "GET /menu query.restaurant is required",
}
